# Builds the manual in docs/. `pgref site build` starts from this file too, once for each language.
site_name: pgref
site_description: An unofficial rules reference and referee for the board game Power Grid
use_directory_urls: false

nav:
  - index.md
  - sentences.md
  - commands.md
  - notation.md
  - boards.md
  - shell.md
  - referee.md
  - publishing.md
  - extending.md
  - api.md
  - architecture.md
  - measurements.md
  - sources.md
  - zh-Hans.md
  - zh-Hant.md

theme:
  name: material
  # Web fonts would come from another host, as would the facts shown for a `repo_url`.
  font: false
  icon:
    logo: material/transmission-tower
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: teal
      accent: teal
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: teal
      accent: teal
      toggle: { icon: material/weather-sunny, name: Switch to light }

markdown_extensions:
  - attr_list
  - pymdownx.superfences
  - toc: { permalink: true }

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
