//! Tests where documents go: through links, into pipes, and beside the files of earlier runs.

use std::process::{Command, Stdio};

use crate::common::{Folder, assert_has, files_under, small_game};

/// A command that makes one small document. Each copy of its sheet is a page.
const SHEET: &str = "sheet spekulieren --lang en";

/// Returns the program, ready to be started in a folder and left running.
fn process(folder: &Folder, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spielheft"));
    command.current_dir(folder.path("")).env("LANGUAGE", "en");
    command.args(line.split_whitespace());
    command
}

#[test]
fn a_dash_sends_the_document_and_nothing_else_to_stdout() {
    for (line, file, on_stderr) in [
        (SHEET, "a.pdf", ""),
        ("sheet meier macao", "a.pdf", ""),
        ("sheet macao --format png", "a.png", ""),
        ("board muehle --bare", "a.svg", ""),
        ("booklet macao --lang en --format md", "a.md", ""),
        ("booklet macao --lang en --fold", "a.pdf", "short edge"),
        ("night macao --lang en", "a.pdf", "Macao"),
        ("odds macao --players 1 --lang en", "a.pdf", "Macao"),
        ("replay macao --lang en", "a.pdf", "Macao"),
    ] {
        let folder = Folder::empty();
        let piped = process(&folder, &format!("{line} -o -")).output().unwrap();
        let stderr = String::from_utf8(piped.stderr).unwrap();
        assert!(piped.status.success(), "{line}: {stderr}");
        assert_eq!(folder.path("").read_dir().unwrap().count(), 0, "{line}");
        assert_eq!(stderr.is_empty(), on_stderr.is_empty(), "{line}: {stderr}");
        assert_has(&stderr, on_stderr);

        folder.ok(&format!("{line} -o {file}"));
        assert!(piped.stdout == folder.read_bytes(file), "{line}");
    }
}

#[test]
fn a_dash_is_refused_where_stdout_would_not_be_one_document() {
    let folder = Folder::empty();
    for (line, why) in [
        ("sheet spekulieren --copies 2 --format svg", "all 2 pages"),
        ("board muehle", "`--bare`"),
        ("board halma leiter", "takes only one"),
        ("sheet macao --json", "`--json` cannot both"),
        ("build macao", "must name a folder"),
    ] {
        let run = folder.run(&format!("{line} -o -"));
        assert_eq!(run.status, 2, "{line}");
        assert_eq!(run.stdout, "", "{line}");
        assert_has(&run.stderr, why);
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn the_story_of_a_faulty_game_does_not_stand_in_for_its_sheet() {
    let folder = small_game("sheet.kind = 'tally'", "score(0, 1 // (roll(0) // 7))");
    let run = folder.run("replay g.toml -o -");
    assert_eq!(run.stdout, "");
    assert_has(&run.stderr, "division-by-zero");
}

#[test]
fn a_folder_may_still_be_called_dash() {
    let folder = Folder::empty();
    folder.ok(&format!("{SHEET} -o ./-"));
    folder.ok("sheet macao -o=-/");
    let files = files_under(&folder.path(""));
    assert_eq!(files, ["-/macao-sheet.pdf", "-/spekulieren-sheet.pdf"]);
}

#[test]
fn a_reader_may_stop_in_the_middle_of_a_document() {
    let folder = Folder::empty();
    let mut command = process(&folder, &format!("{SHEET} -o -"));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn pages_of_an_earlier_run_are_named_and_kept() {
    let pages = |count| format!("{SHEET} --format svg --copies {count} -o p.svg");
    let tiles = "board muehle --bare --format svg --tile";
    for (earlier, later, leftovers) in [
        (pages(3), pages(2), "`p-3.svg` looks"),
        (pages(2), pages(1), "`p-1.svg`, `p-2.svg` look"),
        (pages(1), pages(2), "`p.svg` looks"),
        (pages(10), pages(2), "`p-05.svg` and 5 more look"),
        (
            format!("{SHEET} --copies 3 -o P.PNG"),
            format!("{SHEET} --copies 2 -o P.PNG"),
            "`P-3.png` looks",
        ),
        (
            format!("{tiles} --size 30cm -o ."),
            format!("{tiles} --size 20cm -o ."),
            "muehle-4.svg` look",
        ),
        (
            "board muehle -o m.svg".into(),
            "board muehle --bare -o m.svg".into(),
            "`m-pieces.svg` looks",
        ),
    ] {
        let folder = Folder::empty();
        folder.quietly(&earlier);
        let earlier_files = files_under(&folder.path(""));

        let run = folder.run(&later);
        assert_eq!(run.status, 0);
        assert_has(&run.stderr, "warning[leftover-file]");
        assert_has(&run.stderr, leftovers);
        assert!(earlier_files.iter().all(|file| folder.path(file).exists()));
    }
}

#[test]
fn other_files_of_a_similar_name_are_no_leftovers() {
    let folder = Folder::empty();
    for name in ["p-2.pdf", "p-3.png", "p-2027.svg", "p-old.svg", "p2.svg"] {
        folder.write(name, "");
    }
    folder.quietly(&format!("{SHEET} -o p.pdf"));
    for _ in 0..2 {
        folder.quietly(&format!("{SHEET} --copies 2 -o p.svg"));
    }

    folder.quietly("board halma-2");
    folder.quietly("board halma");
}

#[test]
fn the_folder_for_a_template_s_data_is_made() {
    let folder = Folder::empty();
    let mut command = process(&folder, SHEET);
    command.env("SPIELHEFT_KEEP_DATA", "kept/data");
    assert!(command.output().unwrap().status.success());
    assert_has(&folder.read("kept/data/document.json"), "\"sheets\"");
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::thread;

    use nix::sys::signal::{Signal, kill};
    use nix::sys::stat::Mode;
    use nix::unistd::{Pid, mkfifo};

    use super::*;

    fn mode(folder: &Folder, name: &str) -> u32 {
        folder.path(name).metadata().unwrap().permissions().mode() & 0o777
    }

    fn set_mode(folder: &Folder, name: &str, mode: u32) {
        fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
    }

    #[test]
    fn a_file_is_written_behind_its_links_and_keeps_its_permissions() {
        let folder = Folder::empty();
        folder.write("shelf/usual", "");
        symlink("shelf/latest.pdf", folder.path("link.pdf")).unwrap();
        symlink("real.pdf", folder.path("shelf/latest.pdf")).unwrap();

        folder.quietly(&format!("{SHEET} -o link.pdf"));
        assert!(folder.read_bytes("shelf/real.pdf").starts_with(b"%PDF"));
        assert_eq!(
            mode(&folder, "shelf/real.pdf"),
            mode(&folder, "shelf/usual")
        );

        folder.write("shelf/real.pdf", "earlier");
        set_mode(&folder, "shelf/real.pdf", 0o600);
        folder.quietly(&format!("{SHEET} -o link.pdf"));
        assert!(folder.read_bytes("shelf/real.pdf").starts_with(b"%PDF"));
        assert_eq!(mode(&folder, "shelf/real.pdf"), 0o600);
        assert!(folder.path("link.pdf").is_symlink());
        assert!(folder.path("shelf/latest.pdf").is_symlink());
    }

    #[test]
    fn a_link_that_cannot_be_followed_is_refused_and_stays() {
        for (link, target, output) in [
            ("a.pdf", "a.pdf", "a.pdf"),
            ("a.pdf", "stick/a.pdf", "a.pdf"),
            ("prints", "stick", "prints"),
        ] {
            let folder = Folder::empty();
            symlink(target, folder.path(link)).unwrap();

            let error = folder.refused(&format!("{SHEET} -o {output}"));
            assert_has(&error, &format!("`{link}` is a link to `{target}`"));
            assert!(folder.path(link).is_symlink());
            assert_eq!(files_under(&folder.path("")), [link]);
        }
    }

    #[test]
    fn a_read_only_file_is_replaced_only_by_a_user_who_may_write_to_it() {
        let folder = Folder::empty();
        folder.write("p-1.svg", "earlier");
        folder.write("p-2.svg", "earlier");
        set_mode(&folder, "p-2.svg", 0o444);
        let is_superuser = File::options()
            .write(true)
            .open(folder.path("p-2.svg"))
            .is_ok();

        let run = folder.run(&format!("{SHEET} --copies 2 -o p.svg"));
        assert_eq!(run.status == 0, is_superuser, "{}", run.stderr);
        for page in ["p-1.svg", "p-2.svg"] {
            assert_eq!(folder.read(page) != "earlier", is_superuser, "{page}");
        }
        assert_eq!(mode(&folder, "p-2.svg"), 0o444);
    }

    #[test]
    fn a_named_pipe_gets_the_document_and_stays_a_pipe() {
        let folder = Folder::empty();
        let pipe = folder.path("printer");
        mkfifo(&pipe, Mode::S_IRWXU).unwrap();
        let reader = thread::spawn(move || fs::read(pipe).unwrap());

        folder.quietly(&format!("{SHEET} --format svg -o printer"));
        assert!(reader.join().unwrap().starts_with(b"<svg"));
        assert!(!folder.path("printer").is_file());

        let error = folder.refused(&format!("{SHEET} --format svg --copies 2 -o printer"));
        assert_has(&error, "`-o printer` takes only one");
        assert_eq!(files_under(&folder.path("")), ["printer"]);
    }

    #[test]
    fn a_link_to_the_system_s_stdout_adds_the_document_alone_to_a_file() {
        let folder = Folder::empty();
        folder.write("log", "earlier\n");
        symlink("/dev/stdout", folder.path("out.svg")).unwrap();
        let log = File::options().append(true).open(folder.path("log"));

        let mut command = process(&folder, &format!("{SHEET} -o out.svg"));
        assert!(command.stdout(log.unwrap()).status().unwrap().success());
        let log = folder.read("log");
        assert!(log.starts_with("earlier\n<svg") && log.trim_end().ends_with("</svg>"));
    }

    #[test]
    fn an_interrupt_leaves_only_whole_pages() {
        for page in 1..=8 {
            let folder = Folder::empty();
            let mut command = process(&folder, &format!("{SHEET} --copies 30 -o p.svg"));
            let mut child = command.stdout(Stdio::null()).spawn().unwrap();
            let awaited = folder.path(&format!("p-0{page}.svg"));
            while !awaited.exists() && child.try_wait().unwrap().is_none() {
                thread::yield_now();
            }

            if child.try_wait().unwrap().is_none() {
                kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
            }
            child.wait().unwrap();
            assert!(awaited.exists());
            for file in files_under(&folder.path("")) {
                assert!(file.starts_with("p-"), "{file}");
                assert!(folder.read(&file).trim_end().ends_with("</svg>"), "{file}");
            }
        }
    }
}

#[test]
fn the_help_lists_only_the_formats_and_styles_that_a_command_can_make() {
    let folder = Folder::empty();
    for (command, formats, styles) in [
        ("night", "pdf, svg, png", "colour, ink"),
        ("worksheet", "pdf, svg, png", "colour, ink"),
        ("odds", "pdf, svg, png", "colour, ink"),
        ("replay", "pdf, svg, png", "colour, ink"),
        ("standings", "pdf, svg, png, csv", "colour, ink"),
        ("booklet", "pdf, svg, png, html, md", "colour, ink"),
        ("sheet", "pdf, svg, png, dxf", "colour, ink, laser"),
        ("board", "pdf, svg, png, dxf", "colour, ink, laser"),
        (
            "build",
            "pdf, svg, png, html, md, dxf",
            "colour, ink, laser",
        ),
    ] {
        let help = folder.ok(&format!("{command} -h"));
        let help = Vec::from_iter(help.split_whitespace()).join(" ");
        assert_has(&help, &format!("[possible values: {formats}]"));
        assert_has(&help, &format!("[possible values: {styles}]"));
    }
    let refusal = folder.refused("worksheet 2d6 --format html");
    assert_has(&refusal, "use one of pdf, svg, png");
}
