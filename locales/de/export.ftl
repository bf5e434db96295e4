## What `export` did with a file.

export-written = { $path }
export-same = { $path } (schon da)
export-kept = { $path } (deine Fassung bleibt)
