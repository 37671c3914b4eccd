// The user's text and labels reach the page only as text nodes and attributes, never as HTML.
const [input, state, result] = ["text", "status", "result"].map((id) => document.getElementById(id));
let labels = [];
let latest = 0;

fetch("health")
  .then((response) => response.json())
  .then((health) => {
    labels = health.labels;
    document.getElementById("labels").textContent = labels.join(", ");
  });

function show(text, entities) {
  const characters = Array.from(text); // Offsets count code points, and JavaScript's strings do not.
  const slice = (start, end) => characters.slice(start, end).join("");
  let position = 0;
  for (const entity of entities) {
    const mark = document.createElement("mark");
    mark.textContent = slice(entity.start, entity.end);
    mark.dataset.label = entity.label;
    mark.title = `confidence ${entity.confidence.toFixed(2)}`;
    mark.style.background = `hsl(${labels.indexOf(entity.label) * 137 + 45} 80% 86%)`;
    result.append(slice(position, entity.start), mark);
    position = entity.end;
  }
  result.append(slice(position));
  state.textContent = `Entities found: ${entities.length}`;
}

document.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [text, request] = [input.value, ++latest];
  state.textContent = "Tagging…";
  result.replaceChildren();
  try {
    const response = await fetch("tag", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ texts: [text] }),
    });
    const answer = await response.json();
    if (request !== latest) return;
    if (response.ok) show(text, answer.entities[0]);
    else state.textContent = answer.detail[0].msg ?? answer.detail;
  } catch {
    state.textContent = "The server does not answer.";
  }
});
