import { useSignal } from '@preact/signals';
import { vocabularyOf, type View } from '@tallystone/core';
import { equipmentSheet, SheetView } from '@tallystone/views';
import { createPortal } from 'preact';
import { Dialog } from '../parts/dialog.tsx';
import { Select } from '../parts/fields.tsx';

/** A sheet of the past says which moment it is `asOf`. */
export function Sheets({ view, asOf, onClose }: { view: View; asOf: string | null; onClose: () => void }) {
  const chosen = useSignal('');
  const { names } = vocabularyOf(view);
  const seats = [...names.keys()].filter((who) => chosen.value === '' || chosen.value === names[who]);
  const sheets = () =>
    seats.map((who) => {
      const sheet = equipmentSheet(view, who);
      return <SheetView sheet={asOf ? { ...sheet, about: `${sheet.about} (as of ${asOf})` } : sheet} />;
    });
  const actions = (
    <>
      <Select
        label="Whose sheet"
        value={chosen.value}
        choices={[['', 'Everyone'], ...names]}
        onChange={(name) => (chosen.value = name)}
      />
      <button class="primary" onClick={() => print()}>
        Print
      </button>
    </>
  );
  return (
    <Dialog label="Equipment sheets" shape="wide" actions={actions} onClose={onClose}>
      <div class="paper">{sheets()}</div>
      {/* A dialog cannot run over several pages, so a copy outside it is what is printed. */}
      {createPortal(<div class="printout">{sheets()}</div>, document.body)}
    </Dialog>
  );
}
