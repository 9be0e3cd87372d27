# A tag such as v0.1.0 puts the site on GitHub Pages and attaches the built package to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - name: Check that the tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npm test
      - name: Gather the downloads
        run: |
          mkdir downloads
          npm pack --pack-destination downloads
          cp dist/mahjong.js dist/mahjong-lite.js downloads
          tar -czf downloads/site.tar.gz -C www/dist .
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: downloads
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
