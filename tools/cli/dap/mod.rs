//! `moonkeep dap`: the Debug Adapter Protocol, on standard input and output.

mod adapter;
mod breakpoints;
mod documents;
mod inspection;
mod launch;
mod requests;
mod wire;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use adapter::Adapter;
use launch::Launched;
use moonkeep_sim::{Library, Problem, Problems, Session};
use moonkeep_ui::screen::Supervisor;
use moonkeep_view::{FirstScreen, Platform, Screens};
use wire::Request;

use crate::failure::Failure;
use crate::interrupt;

/// How often a match that is stopped looks for an edit.
const GLANCE: Duration = Duration::from_millis(10);

struct Server {
    adapter: Adapter,
    requests: Receiver<Result<Request, Problem>>,
    launched: Option<Launched>,
    /// Why the window's match does not follow the disk, as the client was last told.
    refused_edit: Option<Problems>,
}

pub fn dap(library: Library) -> Result<(), Failure> {
    moonkeep_debugger::divert_printing();
    let adapter = Adapter::new(library.clone());
    let mut server = Server { adapter, requests: wire::listen()?, launched: None, refused_edit: None };
    while !(server.is_over() || server.adapter.is_configured && server.launched.is_some()) {
        server.serve_one(None, Duration::MAX);
    }
    let launched = server.launched.take().filter(|_| !server.is_over());
    let server = Rc::new(RefCell::new(server));
    match launched {
        Some(Launched { session: Some(session), has_window: true, .. }) => {
            in_window(&server, library, session)?
        }
        Some(Launched { mut session, .. }) => server.borrow_mut().run(session.as_mut()),
        None => {}
    }
    let mut server = server.borrow_mut();
    // Once there has been a window, a signal no longer ends the program by itself.
    while !server.adapter.is_disconnected && !interrupt::is_asked() {
        server.serve_one(None, GLANCE);
    }
    Ok(())
}

fn in_window(server: &Rc<RefCell<Server>>, library: Library, session: Session) -> Result<(), Problem> {
    let mut platform = Platform::default();
    platform.supervisor = Some(server.clone());
    interrupt::catch(moonkeep_view::close)?;
    let shown = moonkeep_view::open_window(
        platform,
        library,
        FirstScreen::Play(Box::new(session)),
        Screens::default(),
    );
    let adapter = &mut server.borrow_mut().adapter;
    if let Err(problem) = &shown {
        adapter.complain(
            &problem.clone().hint("set DISPLAY to a running X server, or launch with \"headless\": true"),
        );
    }
    adapter.end(shown.as_ref().ok().and_then(Option::as_ref), shown.is_err());
    adapter.output.flush();
    Ok(())
}

impl Server {
    fn is_over(&self) -> bool {
        self.adapter.has_ended || self.adapter.is_disconnected
    }

    /// Says whether a message came in time.
    fn serve_one(&mut self, session: Option<&mut Session>, patience: Duration) -> bool {
        match self.requests.recv_timeout(patience) {
            Ok(Ok(request)) => {
                self.launched = self.adapter.answer(&request, session).or(self.launched.take())
            }
            Ok(Err(problem)) => {
                self.adapter.complain(&problem);
                self.adapter.output.flush();
            }
            Err(error) => {
                self.adapter.is_disconnected |= error == RecvTimeoutError::Disconnected;
                return false;
            }
        }
        true
    }

    /// Does what is due but for ticks, and answers all that the client has asked.
    fn serve(&mut self, mut session: Option<&mut Session>, mut patience: Duration) {
        while !self.is_over() {
            self.adapter.debugger.poll(session.as_deref_mut());
            session.iter().for_each(|session| self.adapter.follow_rules(session));
            self.tell(session.as_deref());
            if !self.serve_one(session.as_deref_mut(), std::mem::take(&mut patience)) {
                return;
            }
        }
    }

    fn tell(&mut self, session: Option<&Session>) {
        self.adapter.pass_on_events(session);
        self.adapter.output.flush();
    }

    /// With no window, the match goes as fast as it can.
    fn run(&mut self, mut session: Option<&mut Session>) {
        while !self.is_over() {
            if let Some(session) = &mut session {
                self.adapter.tell_reload(session.poll());
                session.take_warnings().iter().for_each(|warning| self.adapter.complain(warning));
            }
            let is_stopped = self.adapter.debugger.stop().is_some();
            self.serve(session.as_deref_mut(), if is_stopped { GLANCE } else { Duration::ZERO });
            if !self.is_over() {
                self.tick_once(session.as_deref_mut());
            }
        }
    }

    fn tick_once(&mut self, mut session: Option<&mut Session>) -> bool {
        let has_ticked = self.adapter.debugger.tick(session.as_deref_mut());
        self.tell(session.as_deref());
        has_ticked
    }
}

impl Supervisor for Server {
    fn attend(&mut self, session: &mut Session) {
        if self.refused_edit.as_ref() != session.refused_edit() {
            self.refused_edit = session.refused_edit().cloned();
            self.adapter.tell_reload(self.refused_edit.clone().map(moonkeep_sim::Reload::Refused));
        }
        self.serve(Some(session), Duration::ZERO);
        if self.is_over() {
            moonkeep_view::close();
        }
    }

    fn holds_match(&self) -> bool {
        self.is_over() || !self.adapter.debugger.is_running()
    }

    fn tick(&mut self, session: &mut Session) -> bool {
        self.tick_once(Some(session))
    }

    fn match_left(&mut self) {
        moonkeep_view::close();
    }
}
