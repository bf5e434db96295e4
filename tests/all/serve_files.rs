//! Tests that the web page keeps to its project's files, and who may change them.

use std::fs;

use crate::common::{Folder, assert_has, files_under};
use crate::server::{Answer, Server, between, encoded};

const OUTSIDE: &str = "lies outside the project";
const GAME: &str = "format = 1\nlike = 'macao'\ntext.en.title = 'Hidden'\n";
const PLAN: &str = "/evening?game=macao&players=2";
const JOINING: &[u8] = b"from-round=1&join=Dora";
const MAX_ROSTER_BYTES: usize = 5 << 20;

/// A folder that holds a project in `club/`, and beside that a file of each kind in `other/`.
struct Neighbours {
    folder: Folder,
    server: Server,
}

impl Neighbours {
    fn new() -> Self {
        let folder = Folder::empty();
        folder.write("club/spielheft.toml", "format = 1\n");
        folder.write("other/game.toml", GAME);
        folder.write("other/names.csv", "Name\nHidden\nBeat\n");
        folder.write("other/hidden.css", "Hidden");
        folder.write("other/hidden.woff2", "Hidden");
        folder.ok("night macao --names Hidden,Beat --save other/cup.toml --dry-run");

        let server = Server::of(Server::command(&folder).args(["--project", "club"]));
        Self { folder, server }
    }

    /// Returns the paths that lead from the project to a file in `other/`.
    fn ways_to(&self, name: &str) -> Vec<String> {
        let target = self.folder.path(&format!("other/{name}"));
        #[cfg_attr(not(unix), allow(unused_mut))]
        let mut ways = vec![
            format!("../other/{name}"),
            format!("./new/../../other/{name}"),
            target.display().to_string(),
        ];

        #[cfg(unix)]
        {
            use std::os::unix::fs::symlink;
            let link = |name: &str| self.folder.path(&format!("club/{name}"));
            symlink(&target, link(name)).unwrap();
            symlink(self.folder.path("other"), link(&format!("to-{name}"))).unwrap();
            ways.extend([name.to_owned(), format!("to-{name}/{name}")]);
        }
        ways
    }

    /// Asserts that each page refuses the file that it gets for `{}`, alike with and without it.
    fn assert_refused(&self, name: &str, pages: &[&str]) {
        let mut addresses = Vec::new();
        for way in self.ways_to(name) {
            addresses.extend(pages.iter().map(|page| page.replace("{}", &encoded(&way))));
        }
        let ask = |address: &String| self.server.get(address).text();

        let while_there: Vec<String> = addresses.iter().map(ask).collect();
        fs::remove_file(self.folder.path(&format!("other/{name}"))).unwrap();
        for (address, text) in addresses.iter().zip(while_there) {
            assert!(text.contains(OUTSIDE), "{address}\n{text}");
            assert!(!text.contains("Hidden"), "{address}");
            assert_eq!(text, ask(address), "{address}");
        }
    }
}

/// Posts the form for a new evening. A field's name may be followed by more of its header.
fn post_plan(server: &Server, origin: &str, fields: &[(&str, &str)]) -> Answer {
    let mut body = String::new();
    for (name, value) in fields {
        body += &format!("--part\r\nContent-Disposition: form-data; name={name}\r\n\r\n");
        body += &format!("{value}\r\n");
    }
    body += "--part--\r\n";

    let kind = ("Content-Type", "multipart/form-data; boundary=part");
    let headers = [kind, ("Origin", origin)];
    server.send("POST", "/evening", &headers, body.as_bytes())
}

/// Presses the button that saves [`PLAN`] in a file.
fn save(server: &Server, origin: &str, file: &str) -> Answer {
    let html = server.get(PLAN).html();
    let button = ("save", between(&html, "name=\"save\" value=\"", "\""));
    let fields = [("game", "macao"), ("players", "2"), ("file", file), button];
    post_plan(server, origin, &fields)
}

fn upload(server: &Server, origin: &str, name: &str, content: &str) -> Answer {
    let field = format!("upload; filename=\"{name}\"");
    post_plan(server, origin, &[(&field, content)])
}

#[test]
fn no_game_is_read_outside_the_project() {
    let pages = [
        "/game/{}",
        "/game/{}/page?preview=1",
        "/game/{}/sheet?download=sheet.pdf",
        "/booklet?game={}&preview=1",
        "/evening?game={}",
    ];
    Neighbours::new().assert_refused("game.toml", &pages);
}

#[test]
fn no_roster_is_read_outside_the_project() {
    Neighbours::new().assert_refused("names.csv", &["/evening?game=macao&roster={}"]);
}

#[test]
fn no_evening_is_read_outside_the_project() {
    let pages = ["/evening/{}", "/evening/{}/standings"];
    Neighbours::new().assert_refused("cup.toml", &pages);
}

#[test]
fn no_asset_comes_from_a_folder() {
    let neighbours = Neighbours::new();
    let folder = neighbours.folder.path("other").display().to_string();
    let from_root = "../".repeat(12) + &folder;

    let mut ways = neighbours.ways_to("hidden.woff2");
    ways.extend(["css", "woff2"].map(|kind| format!("{from_root}/hidden.{kind}")));
    for way in ways {
        for path in [encoded(&way).replace("..", "%2e%2e"), way] {
            let answer = neighbours.server.get(&format!("/assets/{path}"));
            assert_eq!(answer.status, 404, "{path}");
        }
    }
}

#[test]
fn nothing_is_written_outside_the_project() {
    let neighbours = Neighbours::new();
    let Neighbours { folder, server } = &neighbours;
    let evening = folder.read("other/cup.toml");
    let files = files_under(&folder.path("other"));

    for way in neighbours.ways_to("new.toml") {
        assert_has(&save(server, &server.origin(), &way).text(), OUTSIDE);
    }
    for way in neighbours.ways_to("cup.toml") {
        assert_has(&save(server, &server.origin(), &way).text(), OUTSIDE);
        let path = format!("/evening/{}/people", encoded(&way));
        assert_has(&server.send("POST", &path, &[], JOINING).text(), OUTSIDE);
    }
    upload(
        server,
        &server.origin(),
        "../../other/new.csv",
        "Anna\nBeat",
    );

    assert_eq!(folder.read("club/rosters/new.csv"), "Anna\nBeat");
    assert_eq!(folder.read("other/cup.toml"), evening);
    assert_eq!(files_under(&folder.path("other")), files);
}

#[test]
fn only_the_page_itself_changes_files() {
    let project = Folder::project();
    project.ok("night macao --names Anna,Beat --save cup.toml --dry-run");
    let server = Server::start(&project);
    let change_all = |origin: &str| {
        let headers = [("Origin", origin)];
        [
            server.send("POST", "/evening/cup.toml/people", &headers, JOINING),
            save(&server, origin, "new.toml"),
            upload(&server, origin, "club.csv", "Anna\nBeat"),
        ]
        .map(|answer| answer.status)
    };

    let other_port = format!("http://127.0.0.1:{}", server.port ^ 1);
    let other_scheme = server.origin().replace("http", "https");
    let longer = server.origin() + ".other.invalid";
    for origin in ["null", "", &other_port, &other_scheme, &longer] {
        assert_eq!(change_all(origin), [403; 3], "{origin}");
    }
    let files = ["cup.toml", "spielheft.toml"];
    assert_eq!(files_under(&project.path("")), files);
    assert!(!project.read("cup.toml").contains("Dora"));

    assert_eq!(change_all(&server.origin()), [303; 3]);
    assert_has(&project.read("cup.toml"), "Dora");
    assert_has(&project.read("new.toml"), "macao");
    assert_has(&project.read("rosters/club.csv"), "Anna");
}

#[test]
fn an_upload_gets_a_name_that_every_system_takes() {
    let project = Folder::project();
    let server = Server::start(&project);
    for name in ["AUX.csv", "<>.csv", "Club: 2?.csv"] {
        upload(&server, &server.origin(), name, "Anna\nBeat");
    }
    let kept = files_under(&project.path("rosters"));
    assert_eq!(kept, ["aux_.csv", "club-2.csv", "roster.csv"]);
}

#[test]
fn an_upload_may_be_as_large_as_a_roster_and_no_larger() {
    let project = Folder::project();
    let server = Server::start(&project);
    let send = |bytes: usize| upload(&server, &server.origin(), "big.txt", &"\n".repeat(bytes));

    for bytes in [MAX_ROSTER_BYTES + 1, 2 * MAX_ROSTER_BYTES] {
        let answer = send(bytes);
        assert_eq!(answer.status, 413);
        assert_has(&answer.text(), "larger than the limit of 5 MiB");
    }
    assert_eq!(files_under(&project.path("")), ["spielheft.toml"]);

    assert_eq!(send(MAX_ROSTER_BYTES).status, 303);
    assert_eq!(project.read("rosters/big.txt").len(), MAX_ROSTER_BYTES);
}
