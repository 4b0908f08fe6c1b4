import { render } from "preact";
import { followData } from "./data/follow";
import { hasParentData } from "./data/parent";
import { keepOffline } from "./offline/register";
import { shareSelection } from "./selection/parent";
import { App } from "./shell/App";
import "./style/index.css";

// Every view has declared its part of the link by now, since App imports them all.
await followData();
keepOffline();
if (hasParentData) shareSelection();

const page = document.getElementById("page");
page?.replaceChildren();
if (page) render(<App />, page);
