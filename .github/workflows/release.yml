# Publishes a release when a tag such as v1.2.0 is pushed: the page to GitHub Pages, and the page's zip, the Windows
# zip, the Debian package and the source archive to the tag's release.
#
# This file is checked by scripts/lint-workflows, and has never been run. The repository needs two settings first:
# Pages must take GitHub Actions as its source, and the environment github-pages must admit tags named v*.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - name: Install git and make
        run: |
          apt-get update -q
          apt-get install -q -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        run: grep -F "SHEETDOKU_VERSION \"${GITHUB_REF_NAME#v}\"" src/base/version.h
      - name: Build
        run: |
          make setup web windows deb dist -j"$(nproc)" --output-sync=target WERROR=1
          mkdir build/release
          cp build/sheetdoku-web.zip build/sheetdoku-windows.zip build/sheetdoku_*.deb build/sheetdoku-*.tar.gz \
            build/release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  release:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes release/*

  pages:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
