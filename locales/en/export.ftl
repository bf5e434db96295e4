## What `export` did with a file.

export-written = { $path }
export-same = { $path } (already there)
export-kept = { $path } (yours, kept)
