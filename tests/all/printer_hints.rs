//! Tests what a file tells a printer: the sides of the paper, and a PNG's resolution.

use std::io::Cursor;

use crate::common::Folder;
use crate::pdf::Pdf;

#[test]
fn only_a_booklet_asks_for_both_sides() {
    let booklet = "booklet macao --lang en --no-tips";
    for (command, duplex) in [
        ("sheet spekulieren --rules", "Simplex"),
        ("board leiter --bare --pages 4", "Simplex"),
        ("night macao --players 5", "Simplex"),
        ("worksheet 2d6 --lang en --copies 2", "Simplex"),
        (booklet, "DuplexFlipLongEdge"),
        (&format!("{booklet} --trim 210x148"), "DuplexFlipShortEdge"),
    ] {
        let folder = Folder::empty();
        folder.ok(&format!("{command} -o p.pdf"));
        let pdf = Pdf::open(&folder, "p.pdf");
        assert_eq!(pdf.duplex(), duplex.as_bytes(), "{command}");
    }
}

#[test]
fn a_png_has_the_size_of_its_paper() {
    for command in ["sheet spekulieren", "board muehle --bare"] {
        let folder = Folder::empty();
        folder.ok(&format!("{command} -o p.png"));

        let decoder = png::Decoder::new(Cursor::new(folder.read_bytes("p.png")));
        let reader = decoder.read_info().unwrap();
        let info = reader.info();
        let resolution = info.pixel_dims.unwrap();
        assert_eq!(resolution.unit, png::Unit::Meter);

        let width = f64::from(info.width) / f64::from(resolution.xppu);
        let height = f64::from(info.height) / f64::from(resolution.yppu);
        let millimetres = [width, height].map(|metres| (metres * 1000.0).round());
        assert_eq!(millimetres, [210.0, 297.0], "{command}");
    }
}
