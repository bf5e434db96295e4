//! Tests how the web page's server starts, and which project it serves.

use std::net::{Ipv4Addr, TcpListener};

use crate::common::{Folder, assert_has, files_under};
use crate::server::Server;

const SHEET: &str = "/game/macao/sheet?names=Anna,Beat";

/// Returns a project with these settings, and with a title of its own for a game.
fn club(settings: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("spielheft.toml", format!("format = 1\n{settings}"));
    folder.write("locales/en/games/macao.ftl", "title = Club Macao\n");
    folder
}

/// Returns the sheet's PDF, and asserts that the command beside it writes the same in `project`.
fn download_as_shown(server: &Server, project: &Folder) -> Vec<u8> {
    let (link, command) = server.get(SHEET).download("sheet-pdf");
    let download = server.get(&link);
    assert!(download.body.starts_with(b"%PDF"), "{}", download.text());

    let before = files_under(&project.path(""));
    let words = shlex::split(&command).unwrap();
    let arguments: Vec<&str> = words[1..].iter().map(String::as_str).collect();
    assert_eq!(project.run_args(&arguments).status, 0, "{command}");

    let mut written = files_under(&project.path(""));
    written.retain(|name| !before.contains(name));
    assert_eq!(written.len(), 1, "{command}");
    assert!(
        project.read_bytes(&written[0]) == download.body,
        "{command}"
    );
    download.body
}

#[test]
fn the_first_line_is_the_address() {
    let project = club("");
    let elsewhere = Folder::empty();

    let plain = Server::start(&project);
    assert_eq!(plain.first_line, plain.origin() + "/");

    let as_json = Server::of(Server::command(&project).arg("--json"));
    assert_eq!(as_json.first_line, format!("\"{}/\"", as_json.origin()));

    let mut command = Server::command(&elsewhere);
    let named = Server::of(command.arg("--project").arg(project.path("")));
    assert_eq!(named.first_line, named.origin() + "/");
    assert_has(&named.get(SHEET).text(), "Club Macao");
}

#[cfg(target_os = "linux")]
#[test]
fn its_only_port_is_on_loopback() {
    const LISTENING: &str = "0A";
    let folder = Folder::empty();
    let server = Server::start(&folder);
    let process = format!("/proc/{}", server.process.id());

    let mut open_files = Vec::new();
    for entry in std::fs::read_dir(format!("{process}/fd")).unwrap() {
        open_files.extend(entry.unwrap().path().read_link());
    }

    let mut addresses = Vec::new();
    for protocol in ["tcp", "tcp6"] {
        let table = std::fs::read_to_string(format!("{process}/net/{protocol}"));
        for row in table.unwrap_or_default().lines().skip(1) {
            let cells: Vec<&str> = row.split_whitespace().collect();
            let socket = format!("socket:[{}]", cells[9]);
            if cells[3] == LISTENING && open_files.contains(&socket.into()) {
                addresses.push(cells[1].to_owned());
            }
        }
    }
    let loopback = u32::from_ne_bytes(Ipv4Addr::LOCALHOST.octets());
    assert_eq!(addresses, [format!("{loopback:08X}:{:04X}", server.port)]);
}

#[test]
fn a_port_that_is_taken_is_told() {
    let holder = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = holder.local_addr().unwrap().port();

    let run = Folder::empty().run(&format!("serve --port {port}"));
    assert_eq!(run.status, 2);
    assert_eq!(run.stdout, "");
    assert_has(&run.stderr, &format!("cannot use port {port}"));
    assert_has(&run.stderr, "`--port 0` takes a free one");
}

#[test]
fn a_download_follows_the_defaults_unless_they_are_left_out() {
    let defaults = "[defaults]\npaper = 'a5'\ncopies = 2\nformat = 'png'\noutput = 'paper'";
    let project = club(defaults);
    let with_defaults = download_as_shown(&Server::start(&project), &project);

    let server = Server::of(Server::command(&project).arg("--no-defaults"));
    let without_defaults = download_as_shown(&server, &project);
    assert!(with_defaults != without_defaults);

    let plain = club("");
    assert!(without_defaults == download_as_shown(&Server::start(&plain), &plain));
}

#[test]
fn a_folder_without_settings_is_a_project_only_if_it_is_named() {
    let named = Folder::empty();
    let unnamed = Folder::empty();
    for folder in [&named, &unnamed] {
        folder.write("locales/en/games/macao.ftl", "title = Club Macao\n");
        folder.write("locales/de/games/macao.ftl", "title = Vereinsmacao\n");
    }

    let mut command = Server::command(&unnamed);
    let server = Server::of(command.arg("--project").arg(named.path("")));
    assert_has(&server.get(SHEET).text(), "Club Macao");
    let own = download_as_shown(&server, &named);

    let server = Server::start(&unnamed);
    assert!(!server.get(SHEET).text().contains("Club Macao"));
    assert!(own != download_as_shown(&server, &unnamed));
}

#[test]
fn broken_settings_stop_the_start_but_not_a_running_server() {
    let project = club("");
    let server = Server::start(&project);

    project.write("spielheft.toml", "format = 1\n[defaults\n");
    assert_has(&project.refused("serve --port 0"), "spielheft.toml:2");
    let page = server.get(SHEET);
    assert_has(&page.text(), "spielheft.toml");
    assert_has(&page.text(), "[defaults");

    project.write("spielheft.toml", "format = 1\n");
    assert_eq!(server.get(SHEET).status, 200);
}

#[test]
fn it_starts_with_a_broken_translation_and_shows_the_line() {
    let project = club("");
    project.write("locales/en/ui.ftl", "own = fine\nslip = { unclosed\n");

    let server = Server::start(&project);
    let page = server.get(SHEET).text();
    assert_has(&page, "locales/en/ui.ftl");
    assert_has(&page, "slip = { unclosed");

    project.write("locales/en/ui.ftl", "own = fine\n");
    assert_eq!(server.get(SHEET).status, 200);
    assert_has(&server.stop(), "locales/en/ui.ftl:2");
}
