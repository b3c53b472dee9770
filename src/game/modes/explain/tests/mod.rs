mod lesson;
mod quiz;
mod searches;
