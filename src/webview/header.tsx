import type { JSX } from 'preact';
import { translate } from '../i18n/translate';
import { ActionButton, Icon, ToolButton } from './buttons';
import type { View } from './protocol';

export function Header({ view }: { view: View }): JSX.Element {
  const { title, subtitle, summary, notices = [], tools = [], actions = [], actionsLabel } = view;
  return (
    <header>
      <div class="title-row">
        <h1>{translate(title)}</h1>
        <span class="subtitle">{subtitle && translate(subtitle)}</span>
        {tools.map((action) => (
          <ToolButton key={action.id} action={action} />
        ))}
      </div>
      {summary && <p class="summary">{translate(summary)}</p>}
      {notices.map(({ severity, message }) => (
        <p class={`notice ${severity}`}>
          <Icon name={severity} />
          <span>{translate(message)}</span>
        </p>
      ))}
      {actions.length > 0 && (
        <div class="actions">
          {actionsLabel && <span class="hint">{translate(actionsLabel)}</span>}
          {actions.map((action) => (
            <ActionButton key={action.id} action={action} />
          ))}
        </div>
      )}
    </header>
  );
}
