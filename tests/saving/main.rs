//! A session and its data directory. Dropping a session without closing it stands for a crash.

#[path = "../common/mod.rs"]
mod common;
mod damage;
mod resuming;
mod scores;
