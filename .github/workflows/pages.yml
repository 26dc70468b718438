# Tests dist/, then publishes it to GitHub Pages. In the repository's settings, set Pages' source to
# GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: rustup update stable
      # Layout depends on the font, so the tests get the one that .ci/run gives them.
      - run: sudo apt-get update && sudo apt-get install -y fonts-dejavu-core
      # This builds dist/ first. The runner comes with Chrome, Firefox and their drivers; WebKit and
      # Firefox 115 are left to .ci/run.
      - run: npm test
        env:
          CHROMIUM: /usr/bin/google-chrome
          REQUIRED_BROWSERS: chromium,firefox
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
