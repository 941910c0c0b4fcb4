"""Memory systems, all behind one interface, and the controls that are built from them."""
