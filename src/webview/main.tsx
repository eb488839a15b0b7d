import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';
import '../../media/panel.css';
import { setBundle } from '../i18n/translate';
import { App, type AppProps } from './app';
import { remember, send } from './host';
import type { HostMessage } from './protocol';

let shown: AppProps | undefined;

window.addEventListener('message', ({ data: message }: MessageEvent<HostMessage>) => {
  if (message.type === 'language') return setBundle(message.bundle);
  if (message.type === 'remember') return remember(message.state);
  if (message.type === 'show')
    shown = { view: message.view, step: message.step, cell: message.cell };
  else if (message.type === 'select') shown &&= { ...shown, cell: message.cell };
  if (shown) render(<App key={shown.view.key} {...shown} />, document.body);
});

send({ type: 'ready' });
