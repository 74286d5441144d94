# Publishes the site. In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - name: Keep the compilers' caches
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/quadrille
          key: site-${{ hashFiles('pixi.toml') }}-${{ github.sha }}
          restore-keys: site-${{ hashFiles('pixi.toml') }}-
      - name: Build the site
        run: ./run site
        env:
          QUADRILLE_SITE_URL: ${{ steps.pages.outputs.base_url }}
          # Optional: a `quadrille serve` that hosts the online rooms.
          QUADRILLE_SERVER_URL: ${{ vars.QUADRILLE_SERVER_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/share/quadrille/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
