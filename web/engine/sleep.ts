export const sleep = (milliseconds = 0): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));
