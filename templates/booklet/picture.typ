// Shows the pictures that a project names.

// Shows the picture at `path` in the project. `options` are those of `image`.
//
// A file is known by its content, whatever its name ends in. Only an SVG is opened by its path, so
// that it finds the pictures that it links to.
#let picture(path, ..options) = {
  let source = if path.ends-with(".svg") { "/" + path } else { read("/" + path, encoding: none) }
  image(source, ..options)
}
