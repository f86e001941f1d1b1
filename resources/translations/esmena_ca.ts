<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ca" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Tanca aquest missatge</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Suggestion</source>
        <translation>Suggeriment</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descarta</translation>
    </message>
    <message>
        <source>Always ignore</source>
        <translation>Ignora sempre</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>Afegeix al diccionari</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Chance that the word is wrong: {}</source>
        <translation>Probabilitat que la paraula sigui incorrecta: {}</translation>
    </message>
    <message>
        <source>Detector alone: {}</source>
        <translation>Només el detector: {}</translation>
    </message>
    <message>
        <source>Chance that the fix is right: {}</source>
        <translation>Probabilitat que la correcció sigui bona: {}</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The copied text is too long: paste it into the editor instead.</source>
        <translation>El text copiat és massa llarg: enganxeu-lo a l&apos;editor.</translation>
    </message>
    <message>
        <source>The copied text has unreadable characters, so it was left alone.</source>
        <translation>El text copiat té caràcters il·legibles i s&apos;ha deixat com estava.</translation>
    </message>
    <message>
        <source>This copy would lose its formatting, so it was left alone.</source>
        <translation>Aquesta còpia perdria el format i s&apos;ha deixat com estava.</translation>
    </message>
    <message>
        <source>Nothing has changed yet: the system wants a click or a key before Esmena may copy.</source>
        <translation>Encara no ha canviat res: el sistema demana un clic o una tecla perquè Esmena pugui copiar.</translation>
    </message>
    <message>
        <source>The system did not let Esmena write to the clipboard.</source>
        <translation>El sistema no ha permès que Esmena escrigui al porta-retalls.</translation>
    </message>
    <message>
        <source>A password manager marked this copy, so it was not read.</source>
        <translation>Un gestor de contrasenyes ha marcat aquesta còpia i no s&apos;ha llegit.</translation>
    </message>
    <message>
        <source>The clipboard holds an image, which was left alone.</source>
        <translation>El porta-retalls conté una imatge, que s&apos;ha deixat com estava.</translation>
    </message>
    <message>
        <source>The clipboard holds files, which were left alone.</source>
        <translation>El porta-retalls conté fitxers, que s&apos;han deixat com estaven.</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>El porta-retalls no conté text.</translation>
    </message>
</context>
<context>
    <name>ClipboardFixer</name>
    <message>
        <source>Try again</source>
        <translation>Torna-ho a provar</translation>
    </message>
    <message>
        <source>This desktop lets only the active window use the clipboard. Nothing changed.</source>
        <translation>Aquest escriptori només deixa fer servir el porta-retalls a la finestra activa. No ha canviat res.</translation>
    </message>
    <message>
        <source>Correcting the clipboard…</source>
        <translation>S&apos;està corregint el porta-retalls…</translation>
    </message>
    <message>
        <source>This language needs a model that is not installed yet.</source>
        <translation>Aquesta llengua necessita un model que encara no està instal·lat.</translation>
    </message>
    <message>
        <source>Download {megabytes} MB</source>
        <translation>Baixa {megabytes} MB</translation>
    </message>
    <message>
        <source>You copied something else meanwhile, and it was kept.</source>
        <translation>Mentrestant heu copiat una altra cosa, i s&apos;ha conservat.</translation>
    </message>
    <message>
        <source>Clipboard corrected. Changes: {count}</source>
        <translation>S&apos;ha corregit el porta-retalls. Canvis: {count}</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>No hi ha res per corregir.</translation>
    </message>
    <message>
        <source>Text in other languages was left as it is.</source>
        <translation>El text en altres llengües s&apos;ha deixat com estava.</translation>
    </message>
    <message>
        <source>Restore original</source>
        <translation>Restaura l&apos;original</translation>
    </message>
    <message>
        <source>There is no correction to undo.</source>
        <translation>No hi ha cap correcció per desfer.</translation>
    </message>
    <message>
        <source>The original is back on the clipboard.</source>
        <translation>L&apos;original torna a ser al porta-retalls.</translation>
    </message>
    <message>
        <source>Restore anyway</source>
        <translation>Restaura igualment</translation>
    </message>
    <message>
        <source>You have copied something else since, and it was kept.</source>
        <translation>Després heu copiat una altra cosa, i s&apos;ha conservat.</translation>
    </message>
    <message>
        <source>{file} was damaged, so Esmena starts without it. It is kept as {copy}.</source>
        <translation>{file} estava malmès i Esmena comença sense aquest fitxer. Es conserva com a {copy}.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Select the word or phrase to add.</source>
        <translation>Seleccioneu la paraula o l&apos;expressió que voleu afegir.</translation>
    </message>
    <message>
        <source>Added to your dictionary: {}</source>
        <translation>S&apos;ha afegit al vostre diccionari: {}</translation>
    </message>
    <message>
        <source>Paragraph breaks added: {}</source>
        <translation>Salts de paràgraf afegits: {}</translation>
    </message>
    <message>
        <source>Suggestions accepted: {}</source>
        <translation>Suggeriments acceptats: {}</translation>
    </message>
    <message>
        <source>This document&apos;s paragraphs are locked: edit the text inside them.</source>
        <translation>Els paràgrafs d&apos;aquest document estan blocats: editeu-ne el text de dins.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Before and after</source>
        <translation>Abans i després</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Abans</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Després</translation>
    </message>
    <message>
        <source>Changes: {}</source>
        <translation>Canvis: {}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Accepta-ho tot</translation>
    </message>
</context>
<context>
    <name>DictionaryDialog</name>
    <message>
        <source>Personal dictionary</source>
        <translation>Diccionari personal</translation>
    </message>
    <message>
        <source>Word, name or phrase</source>
        <translation>Paraula, nom o expressió</translation>
    </message>
    <message>
        <source>Replace with (optional)</source>
        <translation>Substitueix per (opcional)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Afegeix</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrades</translation>
    </message>
    <message>
        <source>Entries are never flagged, and names teach their capitals and accents. Give a replacement to have a wrong form always corrected.</source>
        <translation>Les entrades no es marquen mai, i els noms ensenyen les seves majúscules i els seus accents. Indiqueu una substitució perquè una forma errònia es corregeixi sempre.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporta…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Saved as {}</source>
        <translation>S&apos;ha desat com a {}</translation>
    </message>
    <message>
        <source>Entries: {}</source>
        <translation>Entrades: {}</translation>
    </message>
    <message>
        <source>Forget ignored suggestions ({})</source>
        <translation>Oblida els suggeriments ignorats ({})</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Type or paste text here, or drop a file.</source>
        <translation>Escriviu o enganxeu un text aquí, o deixeu-hi anar un fitxer.</translation>
    </message>
</context>
<context>
    <name>EngineClient</name>
    <message>
        <source>The checker stopped unexpectedly.</source>
        <translation>El corrector s&apos;ha aturat inesperadament.</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Substitueix per</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distingeix majúscules</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Paraules senceres</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substitueix</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Substitueix-ho tot</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Cerca l&apos;anterior</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Cerca el següent</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Replaced: {}</source>
        <translation>Substitucions: {}</translation>
    </message>
    <message>
        <source>Found: {}</source>
        <translation>Resultats: {}</translation>
    </message>
</context>
<context>
    <name>GlobalShortcut</name>
    <message>
        <source>This desktop does not let Esmena claim a shortcut.</source>
        <translation>Aquest escriptori no permet que Esmena reservi una drecera.</translation>
    </message>
    <message>
        <source>Use a function key, or Ctrl, Alt or Meta with a letter, a digit or the space bar.</source>
        <translation>Feu servir una tecla de funció, o Ctrl, Alt o Meta amb una lletra, un dígit o la barra d&apos;espai.</translation>
    </message>
    <message>
        <source>{keys} is not available: another program may be using it.</source>
        <translation>{keys} no està disponible: potser ho fa servir un altre programa.</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Progress</source>
        <translation>Progrés</translation>
    </message>
    <message>
        <source>It is downloaded once from Hugging Face ({}). After that Esmena works offline, and your text never leaves this computer.</source>
        <translation>Es baixa un sol cop de Hugging Face ({}). Després Esmena funciona sense connexió, i el vostre text no surt mai d&apos;aquest ordinador.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Baixa</translation>
    </message>
    <message>
        <source>Esmena needs its model for Spanish, Catalan and English</source>
        <translation>Esmena necessita el model de castellà, català i anglès</translation>
    </message>
    <message>
        <source>Esmena needs its model for Chinese</source>
        <translation>Esmena necessita el model de xinès</translation>
    </message>
    <message>
        <source>Esmena needs the model {}</source>
        <translation>Esmena necessita el model {}</translation>
    </message>
    <message>
        <source>Preparing the model. You can write meanwhile.</source>
        <translation>S&apos;està preparant el model. Mentrestant podeu escriure.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ara no</translation>
    </message>
    <message>
        <source>The model could not be installed: {}</source>
        <translation>No s&apos;ha pogut instal·lar el model: {}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Torna-ho a provar</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fitxer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edita</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Suggeriments</translation>
    </message>
    <message>
        <source>&amp;Checking</source>
        <translation>&amp;Correcció</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualitza</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;ines</translation>
    </message>
    <message>
        <source>Personal dictionary…</source>
        <translation>Diccionari personal…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Prova un exemple</translation>
    </message>
    <message>
        <source>About Esmena</source>
        <translation>Quant a Esmena</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepta</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nou</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Obre…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Obre&apos;n un de recent</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Desa</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Anomena i desa…</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tanca la pestanya</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Surt</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Buida la llista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refés</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Retalla</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Enganxa</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecciona-ho tot</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Cerca…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Substitueix…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Cerca el següent</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Cerca l&apos;anterior</translation>
    </message>
    <message>
        <source>Break into paragraphs</source>
        <translation>Divideix en paràgrafs</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Choose an alternative</source>
        <translation>Tria una alternativa</translation>
    </message>
    <message>
        <source>Alternative {}</source>
        <translation>Alternativa {}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descarta</translation>
    </message>
    <message>
        <source>Always ignore</source>
        <translation>Ignora sempre</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>Afegeix al diccionari</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Accepta-ho tot</translation>
    </message>
    <message>
        <source>Accept all of one kind</source>
        <translation>Accepta tots els d&apos;un tipus</translation>
    </message>
    <message>
        <source>Accept all in the selection</source>
        <translation>Accepta tots els de la selecció</translation>
    </message>
    <message>
        <source>Accept all above a probability…</source>
        <translation>Accepta&apos;ls tots a partir d&apos;una probabilitat…</translation>
    </message>
    <message>
        <source>Accept every identical one</source>
        <translation>Accepta tots els idèntics</translation>
    </message>
    <message>
        <source>Dismiss every identical one</source>
        <translation>Descarta tots els idèntics</translation>
    </message>
    <message>
        <source>Bring back dismissed ones</source>
        <translation>Recupera els descartats</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Abans i després</translation>
    </message>
    <message>
        <source>Lowest probability to accept (%):</source>
        <translation>Probabilitat mínima per acceptar (%):</translation>
    </message>
    <message>
        <source>Verbatim: never add, drop or swap a word</source>
        <translation>Literal: no afegeixis, treguis ni canviïs cap paraula</translation>
    </message>
    <message>
        <source>Chat: leave off the final stop</source>
        <translation>Xat: sense punt final</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detecta la llengua</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>Llengua del text</translation>
    </message>
    <message>
        <source>Spanish with voseo</source>
        <translation>Castellà amb voseo</translation>
    </message>
    <message>
        <source>Valencian</source>
        <translation>Valencià</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Anglès britànic</translation>
    </message>
    <message>
        <source>Regional variants</source>
        <translation>Variants regionals</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Amplia</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Redueix</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Mida normal</translation>
    </message>
    <message>
        <source>Go to the next pane</source>
        <translation>Ves al tauler següent</translation>
    </message>
    <message>
        <source>Switch between editor and trainer</source>
        <translation>Canvia entre l&apos;editor i l&apos;entrenador</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Segons el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clar</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Fosc</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Interface language</source>
        <translation>Llengua de la interfície</translation>
    </message>
    <message>
        <source>Stay in the tray when closed</source>
        <translation>Continua a la safata en tancar</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra d&apos;eines</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Més eines</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Save as…</source>
        <translation>Anomena i desa…</translation>
    </message>
    <message>
        <source>Not saved: another program has changed {}.</source>
        <translation>No s&apos;ha desat: un altre programa ha modificat {}.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobreescriu</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Torna a carregar</translation>
    </message>
    <message>
        <source>Not saved: this file&apos;s encoding, {}, cannot hold all of the text.</source>
        <translation>No s&apos;ha desat: la codificació d&apos;aquest fitxer, {}, no admet tot el text.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Desa com a UTF-8</translation>
    </message>
    <message>
        <source>Not saved: {}. Your text is still here.</source>
        <translation>No s&apos;ha desat: {}. El vostre text continua aquí.</translation>
    </message>
    <message>
        <source>Another program has changed {}.</source>
        <translation>Un altre programa ha modificat {}.</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Conserva la meva versió</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Checking the rest of the text first…</source>
        <translation>Primer es revisa la resta del text…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Accept all</source>
        <translation>Accepta-ho tot</translation>
    </message>
    <message>
        <source>More ways to accept</source>
        <translation>Més maneres d&apos;acceptar</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggeriments</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>Accepta aquests</translation>
    </message>
    <message>
        <source>Suggestions appear here as you write.</source>
        <translation>Els suggeriments apareixen aquí mentre escriviu.</translation>
    </message>
    <message>
        <source>Some of this text could not be checked.</source>
        <translation>No s&apos;ha pogut revisar una part d&apos;aquest text.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>S&apos;està revisant…</translation>
    </message>
    <message>
        <source>No more of this kind.</source>
        <translation>No en queda cap d&apos;aquest tipus.</translation>
    </message>
    <message>
        <source>No text in a language that Esmena checks.</source>
        <translation>No hi ha text en cap llengua que Esmena revisi.</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>No hi ha res per corregir.</translation>
    </message>
    <message>
        <source>Show only this kind</source>
        <translation>Mostra només aquest tipus</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilitat</translation>
    </message>
    <message>
        <source>Left: only the surest suggestions. Right: every suspicion.</source>
        <translation>Esquerra: només els suggeriments més segurs. Dreta: qualsevol sospita.</translation>
    </message>
    <message>
        <source>The darker a word&apos;s shade, the likelier that it is wrong.</source>
        <translation>Com més intens és l&apos;ombreig d&apos;una paraula, més probable és que sigui incorrecta.</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Dubte</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Sense revisar</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>Una altra llengua</translation>
    </message>
</context>
<context>
    <name>Popup</name>
    <message>
        <source>Esmena clipboard</source>
        <translation>Porta-retalls d&apos;Esmena</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Què ha canviat</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrés</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Click here to let Esmena reach the clipboard.</source>
        <translation>Feu clic aquí perquè Esmena pugui accedir al porta-retalls.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>{file} was damaged, so Esmena started without it. It is kept as {copy}.</source>
        <translation>{file} estava malmès i Esmena ha començat sense aquest fitxer. Es conserva com a {copy}.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Unsaved work is not protected: {}</source>
        <translation>La feina no desada no està protegida: {}</translation>
    </message>
</context>
<context>
    <name>ShortcutDialog</name>
    <message>
        <source>Shortcut and server</source>
        <translation>Drecera i servidor</translation>
    </message>
    <message>
        <source>Or bind this command to a key in your desktop&apos;s keyboard settings.</source>
        <translation>O assigneu aquesta ordre a una tecla a la configuració del teclat de l&apos;escriptori.</translation>
    </message>
    <message>
        <source>Correct the clipboard with</source>
        <translation>Corregeix el porta-retalls amb</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Server port</source>
        <translation>Port del servidor</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Install the model…</source>
        <translation>Instal·la el model…</translation>
    </message>
    <message>
        <source>Save as tracked changes</source>
        <translation>Desa amb control de canvis</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>Llengua del text</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detecta la llengua</translation>
    </message>
    <message>
        <source>Words: {}</source>
        <translation>Paraules: {}</translation>
    </message>
    <message>
        <source>Words: {} of {}</source>
        <translation>Paraules: {} de {}</translation>
    </message>
    <message>
        <source>paragraphs locked</source>
        <translation>paràgrafs blocats</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Text sense format</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sense revisar</translation>
    </message>
    <message>
        <source>Checking… {}</source>
        <translation>S&apos;està revisant… {}</translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Suggestions</source>
        <translation>Suggeriments</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sense títol</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tanca la pestanya</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tots els fitxers</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Obre</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Anomena i desa</translation>
    </message>
    <message>
        <source>Esmena closed with unsaved work: {}</source>
        <translation>Esmena es va tancar amb feina sense desar: {}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descarta…</translation>
    </message>
    <message>
        <source>Discard the unsaved work for good?</source>
        <translation>Voleu descartar definitivament la feina no desada?</translation>
    </message>
    <message>
        <source>{} (my version)</source>
        <translation>{} (la meva versió)</translation>
    </message>
    <message>
        <source>Save the changes to {}?</source>
        <translation>Voleu desar els canvis de {}?</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Correct the clipboard</source>
        <translation>Corregeix el porta-retalls</translation>
    </message>
    <message>
        <source>Restore the clipboard&apos;s original</source>
        <translation>Restaura l&apos;original del porta-retalls</translation>
    </message>
    <message>
        <source>Serve other applications (LanguageTool)</source>
        <translation>Dona servei a altres aplicacions (LanguageTool)</translation>
    </message>
    <message>
        <source>Shortcut and server…</source>
        <translation>Drecera i servidor…</translation>
    </message>
    <message>
        <source>Show Esmena</source>
        <translation>Mostra Esmena</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Surt</translation>
    </message>
    <message>
        <source>You can bind a command to a key instead.</source>
        <translation>En lloc d&apos;això, podeu assignar una ordre a una tecla.</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>Mostra com</translation>
    </message>
    <message>
        <source>Other applications can use Esmena at {address}</source>
        <translation>Altres aplicacions poden fer servir Esmena a {address}</translation>
    </message>
    <message>
        <source>The server could not start: {reason}</source>
        <translation>No s&apos;ha pogut iniciar el servidor: {reason}</translation>
    </message>
    <message>
        <source>Change the port</source>
        <translation>Canvia el port</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Welcome to Esmena. Write, paste or open a text, or see what it does on a sample.</source>
        <translation>Us donem la benvinguda a Esmena. Escriviu, enganxeu o obriu un text, o mireu què fa amb un exemple.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Prova un exemple</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Esmena corrects Spanish, Catalan, English and Chinese. Your text never leaves this computer.</source>
        <translation>Esmena corregeix castellà, català, anglès i xinès. El vostre text no surt mai d&apos;aquest ordinador.</translation>
    </message>
    <message>
        <source>The Spanish, Catalan and Chinese interfaces are model-translated.</source>
        <translation>Les interfícies en castellà, català i xinès estan traduïdes per un model.</translation>
    </message>
    <message>
        <source>About Esmena</source>
        <translation>Quant a Esmena</translation>
    </message>
    <message>
        <source>Editor or trainer</source>
        <translation>Editor o entrenador</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>S&apos;ha desat {}</translation>
    </message>
    <message>
        <source>The interface changes language the next time Esmena starts.</source>
        <translation>La interfície canviarà de llengua el pròxim cop que s&apos;iniciï Esmena.</translation>
    </message>
    <message>
        <source>The text cannot be checked: {}</source>
        <translation>No es pot revisar el text: {}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Torna-ho a provar</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Spelling</source>
        <translation>Ortografia</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Accents</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Majúscules</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Puntuació</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espais</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>My dictionary</source>
        <translation>Diccionari propi</translation>
    </message>
    <message>
        <source>Doubtful word</source>
        <translation>Paraula dubtosa</translation>
    </message>
    <message>
        <source>Missing capital</source>
        <translation>Falta la majúscula</translation>
    </message>
    <message>
        <source>Lower case here</source>
        <translation>Va en minúscula</translation>
    </message>
    <message>
        <source>Missing accent</source>
        <translation>Falta l&apos;accent</translation>
    </message>
    <message>
        <source>Wrong accent</source>
        <translation>Accent incorrecte</translation>
    </message>
    <message>
        <source>Missing space</source>
        <translation>Falta un espai</translation>
    </message>
    <message>
        <source>Extra space</source>
        <translation>Sobra un espai</translation>
    </message>
    <message>
        <source>Number in digits</source>
        <translation>Nombre en xifres</translation>
    </message>
    <message>
        <source>From your dictionary</source>
        <translation>Del vostre diccionari</translation>
    </message>
    <message>
        <source>Misspelling</source>
        <translation>Falta d&apos;ortografia</translation>
    </message>
    <message>
        <source>Extra word</source>
        <translation>Sobra una paraula</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Exclamation</source>
        <translation>Exclamació</translation>
    </message>
    <message>
        <source>Wrong mark</source>
        <translation>Signe incorrecte</translation>
    </message>
    <message>
        <source>Extra mark</source>
        <translation>Sobra un signe</translation>
    </message>
    <message>
        <source>Missing apostrophe</source>
        <translation>Falta l&apos;apòstrof</translation>
    </message>
    <message>
        <source>End of sentence</source>
        <translation>Final de frase</translation>
    </message>
    <message>
        <source>Missing comma</source>
        <translation>Falta una coma</translation>
    </message>
    <message>
        <source>Missing mark</source>
        <translation>Falta un signe</translation>
    </message>
</context>
</TS>
