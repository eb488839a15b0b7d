import type { JSX } from 'preact';
import type { CellView, StepView } from '../explanation/views';
import { Facts } from './facts';
import { Header } from './header';
import { Inspector } from './inspector';
import { Player } from './player';
import type { View } from './protocol';
import { Stage } from './stage/stage';
import { StepList } from './step-list';
import { usePlayback } from './use-playback';

export interface AppProps {
  readonly view: View;
  readonly step?: StepView;
  readonly cell?: CellView;
}

export function App({ view, step, cell }: AppProps): JSX.Element {
const { facts = [] } = view;
  return (
    <main>
      <Header view={view} />
<Facts facts={facts.filter(({ kind }) => kind !== 'block')} />
      {step && <Steps view={view} step={step} cell={cell} />}
<Facts facts={facts.filter(({ kind }) => kind === 'block')} />
    </main>
  );
}

function Steps({ view, step, cell }: AppProps & { step: StepView }): JSX.Element {
  const playback = usePlayback(step);
  const hasScore = !view.isUnscored;
  return (
    <>
      <Player step={step} playback={playback} hasScore={hasScore} />
      <Stage step={step} cell={cell} speed={playback.speed} />
      <div class="details">
        <Inspector cell={cell} step={step} goTo={playback.goTo} />
        {step.count > 1 && <StepList step={step} goTo={playback.goTo} hasScore={hasScore} />}
      </div>
    </>
  );
}
