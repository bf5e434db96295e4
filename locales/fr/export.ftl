## What `export` did with a file.

export-written = { $path }
export-same = { $path } (déjà là)
export-kept = { $path } (ta version est gardée)
