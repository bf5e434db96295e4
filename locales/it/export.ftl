## What `export` did with a file.

export-written = { $path }
export-same = { $path } (già presente)
export-kept = { $path } (resta la tua versione)
