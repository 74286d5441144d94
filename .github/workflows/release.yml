# Pushing a tag such as v0.1.0 makes a release of it, with every package and their checksums.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends wine wine64
      - name: Let the tests hide the checkout, in a namespace of their own
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: ./run check-packages
      - run: ./run release "$TAG"
      - run: gh release create "$TAG" build/release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
