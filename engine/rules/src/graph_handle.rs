//! How a [`Graph`] passes between Rust and Lua as an argument or a result: Lua holds only a ticket for it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mlua::{FromLua, IntoLua, Lua, Value};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::snapshot::Graph;

/// The graphs that Lua has tickets for. A ticket is good once, and only until the call from Rust ends.
#[derive(Clone, Default)]
pub(crate) struct GraphHandles(Arc<Mutex<Vec<Option<Arc<Graph>>>>>);

impl GraphHandles {
    fn held(&self) -> MutexGuard<'_, Vec<Option<Arc<Graph>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn deposit(&self, graph: Arc<Graph>) -> u32 {
        let mut held = self.held();
        held.push(Some(graph));
        held.len() as u32 - 1
    }

    pub fn collect(&self, ticket: u32) -> Option<Arc<Graph>> {
        self.held().get_mut(ticket as usize)?.take()
    }

    pub fn clear(&self) {
        self.held().clear();
    }
}

/// What `native.capture` gives, and what `native.rebuild` takes.
pub(crate) struct GraphHandle(pub Arc<Graph>);

fn graph_handles(lua: &Lua) -> mlua::Result<GraphHandles> {
    lua.app_data_ref::<GraphHandles>()
        .map(|it| it.clone())
        .ok_or_else(|| mlua::Error::runtime("this VM has no host"))
}

impl IntoLua for GraphHandle {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        graph_handles(lua)?.deposit(self.0).into_lua(lua)
    }
}

impl FromLua for GraphHandle {
    fn from_lua(ticket: Value, lua: &Lua) -> mlua::Result<Self> {
        let graph = graph_handles(lua)?.collect(u32::from_lua(ticket, lua)?);
        graph.map(Self).ok_or_else(|| mlua::Error::runtime("this graph has been collected"))
    }
}

/// What `graph_handles.plain` gives: one value as plain data, with names for its definitions.
pub(crate) struct Plain<T>(pub T);

impl<T: DeserializeOwned> FromLua for Plain<T> {
    fn from_lua(ticket: Value, lua: &Lua) -> mlua::Result<Self> {
        let value = GraphHandle::from_lua(ticket, lua)?.0.to_plain_json().get_mut(0).map(Json::take);
        serde_json::from_value(value.unwrap_or_default()).map(Self).map_err(mlua::Error::external)
    }
}
