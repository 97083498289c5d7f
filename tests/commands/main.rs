//! The commands, as a user meets them.

mod building;
mod console;
mod cultures;
mod explaining;
mod inputs;
mod limits;
mod listings;
mod loading;
mod reports;
mod running;
mod symbols;
mod workspace;
