//! Tests that work which runs away costs one request, and that no worker outlives its use.
//!
//! Only Linux lists a process's children, so these tests run only there.

use std::fs;
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::common::{Folder, assert_has};
use crate::server::{PATIENCE, Server, answer_on};

const SHEET: &str = "/game/macao/sheet";
const PREVIEW: &str = "/game/macao/sheet?preview=1";

const ENDLESS_TEMPLATE: &str = "#for a in range(99999) { for b in range(99999) {} }";
const GREEDY_TEMPLATE: &str = "#let all = range(9999).map(n => str(n) * 100000)";

/// A worker that has used so many hundredths of a second has got as far as the endless loop.
const BUSY_TICKS: u64 = 50;

fn project_with_template(template: &str) -> Folder {
    let folder = Folder::project();
    folder.write("templates/sheet.typ", template);
    folder
}

/// Returns the cells of a process's status that follow its name, unless it has ended.
fn status_of(process: Pid) -> Option<Vec<String>> {
    const THREADS: usize = 17;
    let line = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let (_, rest) = line.rsplit_once(") ")?;
    let cells: Vec<String> = rest.split(' ').map(str::to_owned).collect();

    // The state is that of the first thread, which others may outlive.
    if ["Z", "X"].contains(&cells[0].as_str()) && cells[THREADS] == "1" {
        return None;
    }
    Some(cells)
}

fn is_running(process: Pid) -> bool {
    status_of(process).is_some()
}

fn is_busy(process: Pid) -> bool {
    const USER_TIME: usize = 11;
    status_of(process).is_some_and(|cells| cells[USER_TIME].parse::<u64>().unwrap() >= BUSY_TICKS)
}

fn id_of(server: &Server) -> Pid {
    Pid::from_raw(server.process.id().cast_signed())
}

fn workers_of(server: &Server) -> Vec<Pid> {
    let mut workers = Vec::new();
    for thread in fs::read_dir(format!("/proc/{}/task", id_of(server))).unwrap() {
        let children = fs::read_to_string(thread.unwrap().path().join("children"));
        for id in children.unwrap_or_default().split_whitespace() {
            workers.push(Pid::from_raw(id.parse().unwrap()));
        }
    }
    workers.retain(|worker| is_running(*worker));
    workers
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "this never came true");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Asks for a preview that never ends, and returns the open request and the worker that is on it.
fn start_endless_preview(server: &Server) -> (TcpStream, Pid) {
    server.get(SHEET);
    let idle = workers_of(server);
    let is_new_and_busy = |worker: &Pid| !idle.contains(worker) && is_busy(*worker);
    let find_worker = || workers_of(server).into_iter().find(is_new_and_busy);

    let request = server.send_raw((server.head("GET", PREVIEW) + "\r\n").as_bytes());
    wait_until(|| find_worker().is_some());
    (request, find_worker().unwrap())
}

#[test]
fn a_template_that_reaches_a_limit_costs_one_request_and_its_worker() {
    for (variable, limit, template, message) in [
        ("SPIELHEFT_TEMPLATE_SECONDS", "3", ENDLESS_TEMPLATE, "3 s"),
        ("SPIELHEFT_TEMPLATE_MIB", "90", GREEDY_TEMPLATE, "90 MiB"),
    ] {
        let project = project_with_template(template);
        let server = Server::of(Server::command(&project).env(variable, limit));
        server.get(SHEET);
        let idle = workers_of(&server);

        let page = server.get(PREVIEW);
        assert_eq!(page.status, 422);
        assert_has(&page.text(), &format!("after it had taken {message}"));
        wait_until(|| workers_of(&server) == idle);

        project.write("templates/sheet.typ", "mended");
        assert!(server.get(PREVIEW).has_preview());
    }
}

#[test]
fn others_are_answered_meanwhile_and_a_request_that_is_left_ends_its_worker() {
    let project = project_with_template(ENDLESS_TEMPLATE);
    let server = Server::start(&project);
    let (request, worker) = start_endless_preview(&server);

    project.write("templates/sheet.typ", "mended");
    assert!(server.get(PREVIEW).has_preview());
    assert!(is_running(worker));

    drop(request);
    wait_until(|| !is_running(worker));
}

#[test]
fn rules_that_never_end_cost_one_request() {
    let project = Folder::project();
    let game = "format = 1\nplayers = { min = 2, max = 4 }\ntext.en.title = 'Endless'
        rules.code = \"n = roll(0)\\nwhile n:\\n    n = max(n, 1)\"";
    project.write("data/games/endless.toml", game);

    let server = Server::start(&project);
    let page = server.get("/game/endless/sheet?preview=1");
    assert_has(&page.text(), "without a throw or a decision");
    assert!(server.get(PREVIEW).has_preview());
}

#[test]
fn a_worker_that_is_killed_is_told_of_and_replaced() {
    let project = project_with_template(ENDLESS_TEMPLATE);
    let server = Server::start(&project);
    let (request, worker) = start_endless_preview(&server);

    kill(worker, Signal::SIGKILL).unwrap();
    let answer = answer_on(request);
    assert_has(&answer, "HTTP/1.1 422");
    assert_has(&answer, "the work ended without a result");

    project.write("templates/sheet.typ", "mended");
    assert!(server.get(PREVIEW).has_preview());
}

#[test]
fn nobody_notices_that_an_idle_worker_was_killed() {
    let project = Folder::project();
    let server = Server::start(&project);
    assert!(server.get(PREVIEW).has_preview());

    for worker in workers_of(&server) {
        kill(worker, Signal::SIGKILL).unwrap();
    }
    wait_until(|| workers_of(&server).is_empty());
    assert!(server.get(PREVIEW).has_preview());
}

#[test]
fn all_workers_end_with_the_server() {
    let project = project_with_template(ENDLESS_TEMPLATE);
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        let server = Server::start(&project);
        let _request = start_endless_preview(&server);
        let mut processes = workers_of(&server);
        assert!(processes.len() >= 2, "one is idle, and one is busy");
        processes.push(id_of(&server));

        kill(id_of(&server), signal).unwrap();
        wait_until(|| !processes.iter().copied().any(is_running));
    }
}
