export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect x="2" y="2" width="13" height="13" rx="3.5" fill="var(--title-from)" />
      <rect x="17" y="2" width="13" height="13" rx="3.5" fill="var(--title-to)" opacity=".55" />
      <rect x="2" y="17" width="13" height="13" rx="3.5" fill="var(--title-from)" opacity=".55" />
      <circle cx="23.5" cy="23.5" r="6.75" fill="var(--title-to)" />
    </svg>
  );
}
