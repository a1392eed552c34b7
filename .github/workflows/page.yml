# Publishes the page that validates in a browser. First set Settings > Pages > Source to "GitHub Actions".
name: Publish the page
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: page
  cancel-in-progress: false
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - run: npm run build
      - run: mkdir site && node dist/oscal-validate.cjs page --out site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
  # A job of its own, so that no dependency runs with the right to publish.
  publish:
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
        uses: actions/deploy-pages@v4
