//! The commands, as a user meets them.

mod building;
mod console;
mod cultures;
mod explaining;
mod inputs;
mod libraries;
mod limits;
mod listings;
mod loading;
mod optimiser;
mod released;
mod reports;
mod running;
mod symbols;
mod workspace;
