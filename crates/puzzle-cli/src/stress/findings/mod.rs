//! A file for each finding. A false finding is worse than none, so a check that runs out of evidence or of
//! time says nothing.

pub mod compiler_warning;
pub mod constant_output;
pub mod contrast;
pub mod crashes;
pub mod extra_output;
pub mod fails_on_axis;
pub mod fails_on_shape;
pub mod fails_past_length;
pub mod fails_when;
pub mod finding;
pub mod ignores_input;
pub mod keeps_state;
pub mod known_mistake;
pub mod misspelt_hole;
pub mod needs_another_file;
pub mod never_ends;
pub mod no_way_misprinted;
pub mod not_allowed;
pub mod off_by_one;
pub mod other_judge;
pub mod out_of_bounds;
pub mod reads_rest_of_line;
pub mod repeats_work;
pub mod tilt_events;
pub mod unexplained;
pub mod unsteady;
pub mod void_main;
pub mod wrong_route;
pub mod wrong_step;
