//! Tests that the web page refuses other web sites, and that what is typed stays text.

use crate::common::{Folder, assert_has};
use crate::server::{Server, answer_on};

const SHEET: &str = "/game/macao/sheet";

#[test]
fn it_answers_only_under_its_own_names() {
    let folder = Folder::empty();
    let server = Server::start(&folder);
    let port = server.port;

    for (host, status) in [
        (format!("127.0.0.1:{port}"), 200),
        (format!("LocalHost:{port}"), 200),
        (format!("other.invalid:{port}"), 403),
        (format!("localhost.other.invalid:{port}"), 403),
        (format!("other.invalid:{port}@localhost:{port}"), 403),
        (format!("localhost:{}", port ^ 1), 403),
        ("localhost".to_owned(), 403),
    ] {
        for path in [SHEET, "/assets/style/base.css", "/progress/a"] {
            let answer = server.send("GET", path, &[("Host", &host)], b"");
            assert_eq!(answer.status, status, "{host}{path}");
        }
    }
    let without_host = server.send_raw(b"GET / HTTP/1.0\r\n\r\n");
    assert_has(&answer_on(without_host), " 403 ");
}

#[test]
fn another_site_may_link_to_a_page_but_neither_read_nor_frame_it() {
    let folder = Folder::empty();
    let server = Server::start(&folder);

    for (destination, status) in [("document", 200), ("iframe", 403), ("image", 403)] {
        for site in ["cross-site", "same-site"] {
            let headers = [("Sec-Fetch-Site", site), ("Sec-Fetch-Dest", destination)];
            let answer = server.send("GET", SHEET, &headers, b"");
            assert_eq!(answer.status, status, "{site} {destination}");

            let policy = answer.headers["content-security-policy"].to_str().unwrap();
            assert_has(policy, "default-src 'self'");
            assert_has(policy, "frame-ancestors 'none'");
        }
    }
    let read = server.send("GET", SHEET, &[("Origin", "http://other.invalid")], b"");
    assert_eq!(read.status, 403);
}

#[test]
fn no_address_makes_a_page_link_to_another_site() {
    let folder = Folder::empty();
    let page = Server::start(&folder).get("//other.invalid/");
    assert_eq!(page.status, 404);

    let html = crate::server::unescaped(&page.html());
    assert_has(&html, "href=\"/other.invalid/?ui=de\"");
    assert!(!html.contains("href=\"//"));
}

#[cfg(unix)]
#[test]
fn a_shell_reads_back_the_names_of_the_command_that_is_shown() {
    use crate::server::encoded;

    let folder = Folder::empty();
    let server = Server::start(&folder);

    for names in [
        "<b>Ann</b>,\"><i>Bo",
        "$(echo a),`echo b`,$HOME",
        "O'Neil,\"Jo\" \\,a;b&c|d>e",
        "*,~,!!,#x,{a}",
        "Zoë,Łukasz,&amp;",
    ] {
        let page = server.get(&format!("{SHEET}?names={}", encoded(names)));
        assert!(!page.html().contains("<b>Ann"));
        assert!(!page.html().contains("<i>Bo"));

        let (_, command) = page.download("sheet-pdf");
        let script = format!("spielheft() {{ printf '%s\\n' \"$@\"; }}\n{command}");
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script]).current_dir(folder.path(""));
        let words = crate::common::Run::of(&mut shell).stdout;
        assert_has(&words, &format!("\n--names\n{names}\n"));
    }
}

#[test]
fn a_value_is_never_taken_for_a_flag() {
    let folder = Folder::empty();
    let server = Server::start(&folder);

    for flag in ["--help", "--json", "-oelsewhere", "--", "-"] {
        let page = server.get(&format!("/game/{flag}/sheet"));
        assert_eq!(page.status, 404, "{flag} is an unknown game");

        let page = server.get(&format!("{SHEET}?preview=1&players=2&names={flag}"));
        assert!(page.has_preview(), "{}", page.text());
        let (_, command) = page.download("sheet-pdf");
        assert_has(&command, &format!("--names={flag}"));
    }
}

#[test]
fn requests_that_no_browser_sends_do_no_harm() {
    let folder = Folder::empty();
    let server = Server::start(&folder);
    let with_header = |header: &[u8]| {
        let head = server.head("GET", SHEET);
        [head.as_bytes(), header, b"\r\n\r\n"].concat()
    };
    let of_line = |method: &str, path: &str| (server.head(method, path) + "\r\n").into_bytes();

    for request in [
        b"\0\xff\x16\x03\r\n\r\n".to_vec(),
        of_line("OPTIONS", "*"),
        of_line("DELETE", SHEET),
        of_line("HEAD", SHEET),
        of_line("GET", "/game/%ff%00/sheet"),
        of_line("GET", "/game/%00/sheet?ui=%00&download=%0d%0a"),
        of_line("GET", "/game//sheet?&&==&%&%zz"),
        of_line("GET", "/assets/.woff2"),
        of_line("GET", &format!("/game/{}/sheet", "a".repeat(50_000))),
        of_line("GET", &format!("/{}", "a".repeat(70_000))),
        with_header(b"Accept-Language: ;,,-;q=,*,x-\xff"),
        with_header(b"Accept-Language: und,zz-Latn-ZZ-1234,de-"),
        with_header(b"Cookie: spielheft-language=../x; =; spielheft-language"),
        with_header(b"Origin: \xff"),
        with_header(b"Spielheft-Ticket: "),
        with_header(b"Content-Length: -1"),
    ] {
        let answer = answer_on(server.send_raw(&request));
        let start = String::from_utf8_lossy(&request[..request.len().min(150)]);
        let status = answer.split(' ').nth(1).unwrap_or_default();
        assert!(status.starts_with(['2', '4']), "{start}\n{answer}");
    }
    assert_eq!(server.get(SHEET).status, 200);
    assert_eq!(server.stop(), "");
}
