//! Tests of the private modules. They are compiled into the library, so they make one binary.

mod baseline;
mod common;
mod edit;
mod exec;
mod graphlet;
mod kernel;
mod layout;
mod model;
mod motif;
mod order;
mod own_data;
mod prices;
mod read;
mod samples;
mod timeline;
