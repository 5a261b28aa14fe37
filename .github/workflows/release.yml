# Builds the Python packages, the SDK and the source tarball for a tag, and drafts a release of them.
# It uploads nothing to a registry. This workflow is linted, but has not been run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # `make test` needs a `cc` with _Float16, and Debian 12 has GCC 12.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install the tools
        run: |
          git config --global --add safe.directory "$PWD"
          rustup component add rust-src
          scripts/install-toolchains release
      - run: make test check-crates sdk dist wheel
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: |
            build/*.tar.gz
            build/wheel/*.tar.gz
            build/wheel/*.whl

  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The sdist has the same name as the source tarball, and a release cannot hold two files of one name.
        run: |
          mkdir sdist
          for file in wheel/*.tar.gz; do mv "$file" "sdist/python-$(basename "$file")"; done
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag ./*.tar.gz sdist/*.tar.gz wheel/*.whl
