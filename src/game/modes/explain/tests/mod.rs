mod keeping_place;
mod lesson;
mod quiz;
mod searches;
