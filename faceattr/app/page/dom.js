// Build elements. Strings only ever become text, so no name can become markup.

/** `h("p.hint", {hidden: true}, "text", child)`. The properties may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (name === "style" || name === "dataset") Object.assign(element[name], value);
    else element[name] = value;
  }
  return fill(element, ...rest);
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, ...children);
}

/** Replace an element's children. Lists are opened out, and null, undefined and false are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(child => child != null && child !== false));
  return element;
}

/** Fill an element only when `key` changes, so that focus and selections survive polling. */
export function refill(element, key, build) {
  const text = JSON.stringify(key);
  if (element.builtFor === text) return;
  element.builtFor = text;
  fill(element, build());
}

export const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

/** Calls that come while `work` is running lead to just one more, once it has ended. */
export function latestOnly(work) {
  let isRunning = false;
  let isDue = false;
  return async () => {
    isDue = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isDue) {
        isDue = false;
        await work(() => isDue);
      }
    } finally {
      isRunning = false;
    }
  };
}

/** Enter in the input presses the button. A handler that returned false would swallow other keys. */
export function enterPresses(input, button) {
  input.addEventListener("keydown", event => event.key === "Enter" && button.click());
}
