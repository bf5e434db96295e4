//! Starts `spielheft serve` on a free port, and visits it as a browser would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use ureq::Agent;
use ureq::http::{HeaderMap, Request, Response};

use crate::common::Folder;

/// A test fails if it has waited so long for anything. None waits for a time to pass.
pub const PATIENCE: Duration = Duration::from_secs(100);

/// What the templates write for the characters that are markup. The ampersand must come last.
const ENTITIES: [(&str, &str); 6] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#x27;", "'"),
    ("&#x2f;", "/"),
    ("&amp;", "&"),
];

/// A running server. It is killed when this is dropped.
pub struct Server {
    /// Its process.
    pub process: Child,
    /// The first line that it has printed.
    pub first_line: String,
    /// The port that this line names.
    pub port: u16,
    agent: Agent,
}

/// What a server has answered.
pub struct Answer {
    /// The HTTP status.
    pub status: u16,
    /// The HTTP headers.
    pub headers: HeaderMap,
    /// The page or the file.
    pub body: Vec<u8>,
}

impl Server {
    /// Starts a server in a folder.
    pub fn start(folder: &Folder) -> Self {
        Self::of(&mut Self::command(folder))
    }

    /// Returns the command that starts a server in a folder, for a test to add to.
    pub fn command(folder: &Folder) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spielheft"));
        command.args(["serve", "--port", "0"]);
        command.current_dir(folder.path("")).env("LANGUAGE", "en");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Starts a server by a command, and waits until it has its port.
    pub fn of(command: &mut Command) -> Self {
        let mut process = command.spawn().unwrap();
        let stdout = BufReader::new(process.stdout.take().unwrap());
        let first_line = stdout.lines().next().expect("the server starts").unwrap();
        let port = between(&first_line, "127.0.0.1:", "/").parse().unwrap();

        let settings = Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(PATIENCE));
        Self {
            process,
            first_line,
            port,
            agent: settings.build().into(),
        }
    }

    /// Returns the origin that a browser gives the server's own pages.
    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// Asks for a page.
    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], b"")
    }

    /// Sends a request with these headers. The path goes out as it is written.
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let mut request = Request::builder().method(method).uri(self.origin() + path);
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let response = match body {
            [] => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        Answer::of(response.unwrap_or_else(|error| panic!("{method} {path}: {error}")))
    }

    /// Sends bytes that need not be HTTP, and returns the connection without waiting for an answer.
    pub fn send_raw(&self, request: &[u8]) -> TcpStream {
        let mut connection = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        connection.set_read_timeout(Some(PATIENCE)).unwrap();
        // A server may refuse a request before it has heard all of it.
        let _ = connection.write_all(request);
        connection
    }

    /// Returns the head of a request to this server, without the blank line that ends it.
    pub fn head(&self, method: &str, path: &str) -> String {
        let port = self.port;
        format!("{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: close\r\n")
    }

    /// Kills the server, and returns all that it and its workers have written to stderr.
    pub fn stop(mut self) -> String {
        self.process.kill().unwrap();
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // A test may have ended it already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Answer {
    fn of(response: Response<ureq::Body>) -> Self {
        let (head, body) = response.into_parts();
        let mut bytes = Vec::new();
        body.into_reader().read_to_end(&mut bytes).unwrap();
        Self {
            status: head.status.as_u16(),
            headers: head.headers,
            body: bytes,
        }
    }

    /// Returns the page as it was sent.
    pub fn html(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// Returns the page's words, without its tags.
    pub fn text(&self) -> String {
        without_tags(&self.html())
    }

    /// Returns whether the page has a new preview.
    pub fn has_preview(&self) -> bool {
        self.html().contains("data-fresh")
    }

    /// Returns the link and the command of a download such as `sheet-pdf`.
    pub fn download(&self, id: &str) -> (String, String) {
        let html = self.html();
        let rest = between(&html, &format!("id=\"download-{id}\""), "</code>");
        let link = between(rest, "href=\"", "\"");
        let (_, command) = rest.split_once("<code").unwrap();
        (unescaped(link), without_tags(command))
    }
}

/// Waits for the answer to a raw request, and returns as much of it as has come.
pub fn answer_on(mut connection: TcpStream) -> String {
    let mut bytes = Vec::new();
    // A server that has left a request unread ends the connection with an error.
    let _ = connection.read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Returns a text as it is written in an address.
pub fn encoded(text: &str) -> String {
    let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    encoded.replace('+', "%20")
}

/// Returns the words that follow the first tag of some HTML.
fn without_tags(html: &str) -> String {
    let after_tags = html.split('<').filter_map(|part| part.split_once('>'));
    let words: String = after_tags.map(|(_, words)| words).collect();
    unescaped(&words)
}

/// Returns the text that some HTML without tags stands for.
pub fn unescaped(html: &str) -> String {
    let mut text = html.to_owned();
    for (entity, character) in ENTITIES {
        text = text.replace(entity, character);
    }
    text
}

/// Returns what stands between the first `start` in a text and the next `end`.
#[track_caller]
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let Some((_, rest)) = text.split_once(start) else {
        panic!("expected `{start}` in:\n{text}");
    };
    rest.split(end).next().unwrap()
}
