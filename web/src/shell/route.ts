/** Where the user is. It is all after the #, which a browser never sends to a host. */
import { useLayoutEffect, useState } from "preact/hooks";

/** #/classroom/mark?week=2 has the area "classroom" and the part "mark". */
export interface Route {
  area: string;
  part: string;
  query: URLSearchParams;
}

/** An area stays mounted once it has been opened, with the route that it last had. */
export interface AreaProps {
  route: Route;
  isActive: boolean;
}

function currentRoute(): Route {
  const [, area = "", part = "", query = ""] = /^#\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { area, part, query: new URLSearchParams(query) };
}

/** address("play", { puzzle }) */
export function address(path: string, query: Record<string, string> = {}): string {
  const parameters = new URLSearchParams(query).toString();
  return `#/${path}${parameters && "?"}${parameters}`;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = () => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
