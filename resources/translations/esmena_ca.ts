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
    <name>Command</name>
    <message>
        <source>The process stopped unexpectedly.</source>
        <translation>El procés s&apos;ha aturat inesperadament.</translation>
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
    <name>CorrectionsDialog</name>
    <message>
        <source>Kept corrections</source>
        <translation>Correccions desades</translation>
    </message>
    <message>
        <source>Keep the corrections that I accept, with their paragraphs, on this computer</source>
        <translation>Desa en aquest ordinador les correccions que accepto, amb els seus paràgrafs</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dia</translation>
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
        <source>Erase selected</source>
        <translation>Esborra les seleccionades</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Esborra-les totes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Erase every kept correction?</source>
        <translation>Voleu esborrar totes les correccions desades?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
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
        <source>{} is no longer on disk. Save to keep it.</source>
        <translation>{} ja no és al disc. Desa’l per conservar-lo.</translation>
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
    <name>Plot</name>
    <message>
        <source>start</source>
        <translation>inici</translation>
    </message>
    <message>
        <source>end</source>
        <translation>final</translation>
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
    <name>ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progrés</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Pèrdua (millor com més baixa)</translation>
    </message>
    <message>
        <source>Held-out score (higher is better)</source>
        <translation>Puntuació en el text reservat (millor com més alta)</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Currículum</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Fes una pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprèn</translation>
    </message>
    <message>
        <source>Cancel and erase…</source>
        <translation>Cancel·la i esborra…</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>Deixa-ho per a més tard</translation>
    </message>
    <message>
        <source>Training {}</source>
        <translation>S&apos;està entrenant {}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>S&apos;està iniciant…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>S&apos;estan llegint els fitxers…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>S&apos;està carregant el model…</translation>
    </message>
    <message>
        <source>Compiling the new model…</source>
        <translation>S&apos;està compilant el model nou…</translation>
    </message>
    <message>
        <source>Comparing before and after…</source>
        <translation>S&apos;està comparant l&apos;abans i el després…</translation>
    </message>
    <message>
        <source>Downloading the backbone…</source>
        <translation>S&apos;està baixant el model base…</translation>
    </message>
    <message>
        <source>About {minutes} min of training left · {speed} tokens a second on {device}</source>
        <translation>Queden uns {minutes} min d&apos;entrenament · {speed} tokens per segon amb {device}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>S&apos;està desant…</translation>
    </message>
    <message>
        <source>Stopped. It can go on from where it was last saved.</source>
        <translation>Aturat. Pot continuar des de l&apos;últim punt desat.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>This recipe holds out no text.</source>
        <translation>Aquesta recepta no reserva cap text.</translation>
    </message>
    <message>
        <source>Every example is used from the start.</source>
        <translation>Tots els exemples es fan servir des del principi.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pèrdua</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuació</translation>
    </message>
    <message>
        <source>Tasks in use</source>
        <translation>Tasques en ús</translation>
    </message>
    <message>
        <source>Competence %</source>
        <translation>Competència %</translation>
    </message>
    <message>
        <source>Data admitted %</source>
        <translation>Dades admeses %</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de dades</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recepta</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Obre…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Desa&apos;n una còpia…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Tria…</translation>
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
    <name>ResultPage</name>
    <message>
        <source>Examples from your held-out text</source>
        <translation>Exemples del vostre text reservat</translation>
    </message>
    <message>
        <source>Go back to the previous model</source>
        <translation>Torna al model anterior</translation>
    </message>
    <message>
        <source>Errors removed</source>
        <translation>Errors eliminats</translation>
    </message>
    <message>
        <source>False alarms in 1,000 words</source>
        <translation>Falses alarmes per cada 1.000 paraules</translation>
    </message>
    <message>
        <source>Before → after</source>
        <translation>Abans → després</translation>
    </message>
    <message>
        <source>Train another</source>
        <translation>Entrena&apos;n un altre</translation>
    </message>
    <message>
        <source>Recommended: it is better on your text and no worse elsewhere.</source>
        <translation>Recomanat: és millor amb el vostre text i no empitjora amb els altres.</translation>
    </message>
    <message>
        <source>Not recommended: it is no better on your text. More text or more time may help.</source>
        <translation>No recomanat: no és millor amb el vostre text. Més text o més temps hi podrien ajudar.</translation>
    </message>
    <message>
        <source>Not recommended: it is better on your text, but worse on general text.</source>
        <translation>No recomanat: és millor amb el vostre text, però pitjor amb textos generals.</translation>
    </message>
    <message>
        <source>Not recommended: it is better on your text, but changes more text that was right.</source>
        <translation>No recomanat: és millor amb el vostre text, però canvia més text que era correcte.</translation>
    </message>
    <message>
        <source>Score it with “esmena evaluate” before you rely on it.</source>
        <translation>Avalueu-lo amb «esmena evaluate» abans de confiar-hi.</translation>
    </message>
    <message>
        <source>{} is trained</source>
        <translation>{} ja està entrenat</translation>
    </message>
    <message>
        <source>Your held-out text ({} words)</source>
        <translation>El vostre text reservat ({} paraules)</translation>
    </message>
    <message>
        <source>General text ({} words)</source>
        <translation>Text general ({} paraules)</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Escrit</translation>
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
        <source>Right</source>
        <translation>Correcte</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Fes-lo servir igualment</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Fes servir aquest model</translation>
    </message>
    <message>
        <source>The editor is using it.</source>
        <translation>L&apos;editor l&apos;està fent servir.</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>Practice examples</source>
        <translation>Exemples de pràctica</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detecta</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Totes dues coses</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografia</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Tasks, easiest first</source>
        <translation>Tasques, de fàcil a difícil</translation>
    </message>
    <message>
        <source>Self-supervised</source>
        <translation>Autosupervisat</translation>
    </message>
    <message>
        <source>Norm-based</source>
        <translation>Basat en la norma vectorial</translation>
    </message>
    <message>
        <source>Uncertainty-aware</source>
        <translation>Segons la incertesa</translation>
    </message>
    <message>
        <source>The fastest</source>
        <translation>El més ràpid</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Llengua</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Ensenya</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Currículum</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Parteix de</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositiu</translation>
    </message>
    <message>
        <source>What it will learn from</source>
        <translation>De què aprendrà</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dades</translation>
    </message>
    <message>
        <source>Marks and capitals</source>
        <translation>Signes i majúscules</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenament</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>El model inclòs</translation>
    </message>
    <message>
        <source>The backbone</source>
        <translation>El model base</translation>
    </message>
    <message>
        <source>my-field</source>
        <translation>el-meu-camp</translation>
    </message>
    <message>
        <source>The recipe&apos;s</source>
        <translation>El de la recepta</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pràctica</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcte</translation>
    </message>
    <message>
        <source>Teach Esmena your field</source>
        <translation>Ensenyeu el vostre camp a Esmena</translation>
    </message>
    <message>
        <source>Run a recipe</source>
        <translation>Executa una recepta</translation>
    </message>
    <message>
        <source>Run a paper&apos;s recipe…</source>
        <translation>Executa la recepta d&apos;un article…</translation>
    </message>
    <message>
        <source>Teach my field…</source>
        <translation>Ensenya el meu camp…</translation>
    </message>
    <message>
        <source>{language}. Words: {words}, of which {held_out} are held out to judge the result. New words: {new}. Left out: repeated paragraphs, {repeated}; likely typos, {typos}.</source>
        <translation>{language}. Paraules: {words}, de les quals {held_out} es reserven per jutjar el resultat. Paraules noves: {new}. S&apos;exclouen: paràgrafs repetits, {repeated}; errades probables, {typos}.</translation>
    </message>
    <message>
        <source>Training needs PyTorch. Run this in a terminal, then open Esmena again:</source>
        <translation>L&apos;entrenament necessita PyTorch. Executeu això en un terminal i torneu a obrir Esmena:</translation>
    </message>
    <message>
        <source>Name the model with letters, digits and hyphens, without spaces.</source>
        <translation>Anomeneu el model amb lletres, dígits i guionets, sense espais.</translation>
    </message>
    <message>
        <source>There is already a model or a run named {}.</source>
        <translation>Ja hi ha un model o un entrenament anomenat {}.</translation>
    </message>
    <message>
        <source>The curriculum of tasks is not for Chinese. Choose another.</source>
        <translation>El currículum de tasques no serveix per al xinès. Tria&apos;n un altre.</translation>
    </message>
    <message>
        <source>Too little text. Usable words: {}. It takes at least {}, in several paragraphs.</source>
        <translation>Hi ha massa poc text. Paraules útils: {}. En calen almenys {}, en diversos paràgrafs.</translation>
    </message>
    <message>
        <source>PyTorch finds no such device on this computer.</source>
        <translation>PyTorch no troba aquest dispositiu en aquest ordinador.</translation>
    </message>
    <message>
        <source>None of the files has well-written text, or wrong and right pairs, to learn from.</source>
        <translation>Cap fitxer no té text ben escrit, ni parelles de text erroni i correcte, per aprendre&apos;n.</translation>
    </message>
    <message>
        <source>This PyTorch cannot use your {}, so training will be slow. To mend that, run:</source>
        <translation>Aquest PyTorch no pot fer servir la vostra {}, i l&apos;entrenament serà lent. Per solucionar-ho, executeu:</translation>
    </message>
    <message>
        <source>About {minutes} min on {device}. You can go on writing meanwhile.</source>
        <translation>Uns {minutes} min amb {device}. Mentrestant podeu continuar escrivint.</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>S&apos;estan llegint els fitxers…</translation>
    </message>
    <message>
        <source>If the recipe&apos;s backbone is not on this computer, it is downloaded from Hugging Face.</source>
        <translation>Si el model base de la recepta no és en aquest ordinador, es baixa de Hugging Face.</translation>
    </message>
    <message>
        <source>Training needs a download of {} MB from Hugging Face, once.</source>
        <translation>Per entrenar cal baixar {} MB de Hugging Face, un sol cop.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Models</source>
        <translation>Models</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Fes servir</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporta…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Suprimeix…</translation>
    </message>
    <message>
        <source>This model needs a download of {} MB from Hugging Face, once.</source>
        <translation>Aquest model necessita baixar {} MB de Hugging Face, un sol cop.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>S&apos;està entrenant…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inacabat</translation>
    </message>
    <message>
        <source>In use: {}</source>
        <translation>En ús: {}</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>Inclòs</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Vostre</translation>
    </message>
    <message>
        <source>Remove {} and erase its training data? Your own documents are not touched.</source>
        <translation>Voleu suprimir {} i esborrar-ne les dades d&apos;entrenament? Els vostres documents no es toquen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>Exporta un model</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>S&apos;ha desat {}</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Importa un model</translation>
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
    <name>Sources</name>
    <message>
        <source>Files to learn from</source>
        <translation>Fitxers dels quals aprendre</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fitxer</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Ús</translation>
    </message>
    <message>
        <source>Drop well-written documents or a folder here: text, Markdown, Word, OpenDocument, HTML, subtitles or PDF. Tables of wrong and right text (CSV, TSV) work too. Nothing leaves this computer.</source>
        <translation>Deixeu anar aquí documents ben escrits o una carpeta: text, Markdown, Word, OpenDocument, HTML, subtítols o PDF. També serveixen les taules de text erroni i correcte (CSV, TSV). No surt res d&apos;aquest ordinador.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Afegeix fitxers…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Afegeix una carpeta…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Treu de la llista</translation>
    </message>
    <message>
        <source>Learn from the corrections I accepted</source>
        <translation>Aprèn de les correccions que he acceptat</translation>
    </message>
    <message>
        <source>Kept corrections…</source>
        <translation>Correccions desades…</translation>
    </message>
    <message>
        <source>Accepted corrections</source>
        <translation>Correccions acceptades</translation>
    </message>
    <message>
        <source>Pairs: {}</source>
        <translation>Parelles: {}</translation>
    </message>
    <message>
        <source>Words: {}</source>
        <translation>Paraules: {}</translation>
    </message>
    <message>
        <source>not a format that Esmena reads</source>
        <translation>no és un format que Esmena llegeixi</translation>
    </message>
    <message>
        <source>it has no text (a scan?)</source>
        <translation>no té text (és escanejat?)</translation>
    </message>
    <message>
        <source>it has no whole sentences</source>
        <translation>no té frases senceres</translation>
    </message>
    <message>
        <source>it has no wrong and right pairs</source>
        <translation>no té parelles de text erroni i correcte</translation>
    </message>
    <message>
        <source>it is not punctuated</source>
        <translation>no està puntuat</translation>
    </message>
    <message>
        <source>it is in another language</source>
        <translation>és en una altra llengua</translation>
    </message>
    <message>
        <source>it repeats other files</source>
        <translation>repeteix altres fitxers</translation>
    </message>
    <message>
        <source>there is already enough text</source>
        <translation>ja hi ha prou text</translation>
    </message>
    <message>
        <source>Skipped: {}</source>
        <translation>Omès: {}</translation>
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
    <name>TrainingTab</name>
    <message>
        <source>Training is going on. If you close now it is paused, and you can resume it later.</source>
        <translation>Hi ha un entrenament en curs. Si tanqueu ara, es posa en pausa i el podreu reprendre més tard.</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>Fes una pausa i tanca</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>Continua entrenant</translation>
    </message>
    <message>
        <source>Stop training {} and erase what it has learned?</source>
        <translation>Voleu aturar l&apos;entrenament de {} i esborrar el que ha après?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserva&apos;l</translation>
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
<context>
    <name>WordsDialog</name>
    <message>
        <source>Learned words</source>
        <translation>Paraules apreses</translation>
    </message>
    <message>
        <source>The model learned these words from your documents. Untick those that must not leave this computer, such as clients&apos; names. Its weights may still hold faint traces of your text.</source>
        <translation>El model ha après aquestes paraules dels vostres documents. Desmarqueu les que no hagin de sortir d&apos;aquest ordinador, com ara els noms de clients. Tot i això, els pesos poden conservar rastres lleus del vostre text.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marca-les totes</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarca-les totes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporta…</translation>
    </message>
</context>
</TS>
