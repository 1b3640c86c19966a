"""The course in a classroom: a copy for each student, a site, paper and marks."""
