# shellcheck shell=bash

# Lists the project's files in this folder, with a NUL after each. In a checkout they are those that
# git tracks, so that no stray file gets into a package. Elsewhere they are all but .gitignore's.
list_sources() (
    cd "$1" || exit
    local file repository
    if [[ -e .git ]]; then
        git ls-files -z | while IFS= read -r -d '' file; do
            [[ ! -e $file ]] || printf '%s\0' "$file"
        done
    else
        repository=$(mktemp -d)
        git init --quiet --bare "$repository"
        git --git-dir="$repository" --work-tree=. ls-files -z --others --exclude-standard
        rm -rf "$repository"
    fi
)
