// Made by `catalogues.js`.
declare module "virtual:words" {
  type Part = () => Promise<{ default: string }>;
  const languages: Record<string, { name: string; home: Part; lobby: Part; later: Part }>;
  export default languages;
}
