assert false, "the backend's own root file was included";
