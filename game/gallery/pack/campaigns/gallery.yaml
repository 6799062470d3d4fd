version: 1
title: The gallery
tour: true
episodes: # One each, as they have no exits.
- {title: The villa, levels: [{map: gallery1, title: The villa}]}
- {title: The hall of pillars, levels: [{map: gallery2, title: The hall of pillars}]}
- {title: The sanctuary, levels: [{map: gallery3, title: The sanctuary}]}
- {title: The crossing, levels: [{map: gallery4, title: The crossing}]}
- {title: The hall of mirrors, levels: [{map: gallery5, title: The hall of mirrors}]}
- {title: The harbour, levels: [{map: gallery6, title: The harbour}]}
- {title: The causeway, levels: [{map: gallery0, title: The causeway}]}
