routes:
  ours: {title: Ours, lessons: [no-hands, saying-no]}
