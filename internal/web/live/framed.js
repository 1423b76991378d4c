// In a room, the live page stands in a frame of the phone's page. That names it after whoever has joined.
setup.Profile = window.name;
ownTab.remove("nohands/opened");
document.body.classList.add("framed");
