from hypothesis import given
from hypothesis import strategies as st

from pgref.engine.rows import Rows

NUMBERS = st.integers(0, 2**31 - 1) | st.sampled_from([0, 1, 2**31 - 1])


@given(st.lists(st.tuples(NUMBERS, NUMBERS, NUMBERS), min_size=1))
def test_the_least_of_packed_rows_is_that_of_each_column(table):
    rows = Rows(3)
    assert rows.least(map(rows.pack, table)) == tuple(map(min, zip(*table, strict=True)))
