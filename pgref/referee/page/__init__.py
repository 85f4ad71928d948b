"""What runs in the browser: it takes an action, passes it to the session, and draws the screen.

`bridge` is the way in. `actions` is all that a tap can do, and `screens` all that can be seen.
"""
