mod keeping_place;
mod lesson;
mod own_lesson;
mod quiz;
mod real_code;
mod searches;
