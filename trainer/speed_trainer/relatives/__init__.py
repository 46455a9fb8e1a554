"""All that Speed's relatives share. A game adds a `Mind` and a `Host`, in a package of its name."""
