<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Suggestion</source>
        <translation>Sugerencia</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Always ignore</source>
        <translation>Ignorar siempre</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>Añadir al diccionario</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Chance that the word is wrong: {}</source>
        <translation>Probabilidad de que la palabra esté mal: {}</translation>
    </message>
    <message>
        <source>Detector alone: {}</source>
        <translation>Solo el detector: {}</translation>
    </message>
    <message>
        <source>Chance that the fix is right: {}</source>
        <translation>Probabilidad de que la corrección acierte: {}</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The copied text is too long: paste it into the editor instead.</source>
        <translation>El texto copiado es demasiado largo: pégalo en el editor.</translation>
    </message>
    <message>
        <source>The copied text has unreadable characters, so it was left alone.</source>
        <translation>El texto copiado tiene caracteres ilegibles y se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>This copy would lose its formatting, so it was left alone.</source>
        <translation>Lo copiado perdería su formato, así que se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>Nothing has changed yet: the system wants a click or a key before Esmena may copy.</source>
        <translation>Aún no ha cambiado nada: el sistema exige un clic o una tecla para que Esmena pueda copiar.</translation>
    </message>
    <message>
        <source>The system did not let Esmena write to the clipboard.</source>
        <translation>El sistema no ha permitido que Esmena escriba en el portapapeles.</translation>
    </message>
    <message>
        <source>A password manager marked this copy, so it was not read.</source>
        <translation>Un gestor de contraseñas ha marcado esta copia, así que no se ha leído.</translation>
    </message>
    <message>
        <source>The clipboard holds an image, which was left alone.</source>
        <translation>El portapapeles contiene una imagen, que se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>The clipboard holds files, which were left alone.</source>
        <translation>El portapapeles contiene archivos, que se han dejado como estaban.</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>El portapapeles no contiene texto.</translation>
    </message>
</context>
<context>
    <name>ClipboardFixer</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>This desktop lets only the active window use the clipboard. Nothing changed.</source>
        <translation>Este escritorio solo deja usar el portapapeles a la ventana activa. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Correcting the clipboard…</source>
        <translation>Corrigiendo el portapapeles…</translation>
    </message>
    <message>
        <source>This language needs a model that is not installed yet.</source>
        <translation>Este idioma necesita un modelo que aún no está instalado.</translation>
    </message>
    <message>
        <source>Download {megabytes} MB</source>
        <translation>Descargar {megabytes} MB</translation>
    </message>
    <message>
        <source>You copied something else meanwhile, and it was kept.</source>
        <translation>Mientras tanto has copiado otra cosa, y se ha conservado.</translation>
    </message>
    <message>
        <source>Clipboard corrected. Changes: {count}</source>
        <translation>Portapapeles corregido. Cambios: {count}</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>No hay nada que corregir.</translation>
    </message>
    <message>
        <source>Text in other languages was left as it is.</source>
        <translation>El texto en otros idiomas se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>Restore original</source>
        <translation>Restaurar el original</translation>
    </message>
    <message>
        <source>There is no correction to undo.</source>
        <translation>No hay ninguna corrección que deshacer.</translation>
    </message>
    <message>
        <source>The original is back on the clipboard.</source>
        <translation>El original vuelve a estar en el portapapeles.</translation>
    </message>
    <message>
        <source>Restore anyway</source>
        <translation>Restaurar de todos modos</translation>
    </message>
    <message>
        <source>You have copied something else since, and it was kept.</source>
        <translation>Después has copiado otra cosa, y se ha conservado.</translation>
    </message>
    <message>
        <source>{file} was damaged, so Esmena starts without it. It is kept as {copy}.</source>
        <translation>{file} estaba dañado, así que Esmena empieza sin él. Se conserva como {copy}.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The process stopped unexpectedly.</source>
        <translation>El proceso se ha detenido inesperadamente.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Select the word or phrase to add.</source>
        <translation>Selecciona la palabra o expresión que quieras añadir.</translation>
    </message>
    <message>
        <source>Added to your dictionary: {}</source>
        <translation>Añadido a tu diccionario: {}</translation>
    </message>
    <message>
        <source>Paragraph breaks added: {}</source>
        <translation>Saltos de párrafo añadidos: {}</translation>
    </message>
    <message>
        <source>Suggestions accepted: {}</source>
        <translation>Sugerencias aceptadas: {}</translation>
    </message>
    <message>
        <source>This document&apos;s paragraphs are locked: edit the text inside them.</source>
        <translation>Los párrafos de este documento están bloqueados: edita el texto dentro de ellos.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Changes: {}</source>
        <translation>Cambios: {}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Aceptar todo</translation>
    </message>
</context>
<context>
    <name>CorrectionsDialog</name>
    <message>
        <source>Kept corrections</source>
        <translation>Correcciones guardadas</translation>
    </message>
    <message>
        <source>Keep the corrections that I accept, with their paragraphs, on this computer</source>
        <translation>Guardar en este equipo las correcciones que acepto, con sus párrafos</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Erase selected</source>
        <translation>Borrar las seleccionadas</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Borrar todas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Erase every kept correction?</source>
        <translation>¿Borrar todas las correcciones guardadas?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>DictionaryDialog</name>
    <message>
        <source>Personal dictionary</source>
        <translation>Diccionario personal</translation>
    </message>
    <message>
        <source>Word, name or phrase</source>
        <translation>Palabra, nombre o expresión</translation>
    </message>
    <message>
        <source>Replace with (optional)</source>
        <translation>Sustituir por (opcional)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Entries are never flagged, and names teach their capitals and accents. Give a replacement to have a wrong form always corrected.</source>
        <translation>Las entradas nunca se marcan, y los nombres enseñan sus mayúsculas y tildes. Indica una sustitución para que una forma errónea se corrija siempre.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Saved as {}</source>
        <translation>Guardado como {}</translation>
    </message>
    <message>
        <source>Entries: {}</source>
        <translation>Entradas: {}</translation>
    </message>
    <message>
        <source>Forget ignored suggestions ({})</source>
        <translation>Olvidar las sugerencias ignoradas ({})</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Type or paste text here, or drop a file.</source>
        <translation>Escribe o pega un texto aquí, o suelta un archivo.</translation>
    </message>
</context>
<context>
    <name>EngineClient</name>
    <message>
        <source>The checker stopped unexpectedly.</source>
        <translation>El corrector se ha detenido inesperadamente.</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replaced: {}</source>
        <translation>Reemplazos: {}</translation>
    </message>
    <message>
        <source>Found: {}</source>
        <translation>Resultados: {}</translation>
    </message>
</context>
<context>
    <name>GlobalShortcut</name>
    <message>
        <source>This desktop does not let Esmena claim a shortcut.</source>
        <translation>Este escritorio no permite que Esmena reserve un atajo.</translation>
    </message>
    <message>
        <source>Use a function key, or Ctrl, Alt or Meta with a letter, a digit or the space bar.</source>
        <translation>Usa una tecla de función, o Ctrl, Alt o Meta con una letra, un dígito o la barra espaciadora.</translation>
    </message>
    <message>
        <source>{keys} is not available: another program may be using it.</source>
        <translation>{keys} no está disponible: puede que lo use otro programa.</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>It is downloaded once from Hugging Face ({}). After that Esmena works offline, and your text never leaves this computer.</source>
        <translation>Se descarga una sola vez de Hugging Face ({}). Después Esmena funciona sin conexión, y tu texto nunca sale de este equipo.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>Esmena needs its model for Spanish, Catalan and English</source>
        <translation>Esmena necesita su modelo de español, catalán e inglés</translation>
    </message>
    <message>
        <source>Esmena needs its model for Chinese</source>
        <translation>Esmena necesita su modelo de chino</translation>
    </message>
    <message>
        <source>Esmena needs the model {}</source>
        <translation>Esmena necesita el modelo {}</translation>
    </message>
    <message>
        <source>Preparing the model. You can write meanwhile.</source>
        <translation>Preparando el modelo. Mientras tanto puedes escribir.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>The model could not be installed: {}</source>
        <translation>No se ha podido instalar el modelo: {}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Sugerencias</translation>
    </message>
    <message>
        <source>&amp;Checking</source>
        <translation>&amp;Corrección</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Personal dictionary…</source>
        <translation>Diccionario personal…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Probar con un ejemplo</translation>
    </message>
    <message>
        <source>About Esmena</source>
        <translation>Acerca de Esmena</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Cerrar la pestaña</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Reemplazar…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Break into paragraphs</source>
        <translation>Dividir en párrafos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Choose an alternative</source>
        <translation>Elegir una alternativa</translation>
    </message>
    <message>
        <source>Alternative {}</source>
        <translation>Alternativa {}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Always ignore</source>
        <translation>Ignorar siempre</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>Añadir al diccionario</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Aceptar todo</translation>
    </message>
    <message>
        <source>Accept all of one kind</source>
        <translation>Aceptar todas las de un tipo</translation>
    </message>
    <message>
        <source>Accept all in the selection</source>
        <translation>Aceptar todas las de la selección</translation>
    </message>
    <message>
        <source>Accept all above a probability…</source>
        <translation>Aceptar todas a partir de una probabilidad…</translation>
    </message>
    <message>
        <source>Accept every identical one</source>
        <translation>Aceptar todas las idénticas</translation>
    </message>
    <message>
        <source>Dismiss every identical one</source>
        <translation>Descartar todas las idénticas</translation>
    </message>
    <message>
        <source>Bring back dismissed ones</source>
        <translation>Recuperar las descartadas</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Lowest probability to accept (%):</source>
        <translation>Probabilidad mínima para aceptar (%):</translation>
    </message>
    <message>
        <source>Verbatim: never add, drop or swap a word</source>
        <translation>Literal: no añadir, quitar ni cambiar palabras</translation>
    </message>
    <message>
        <source>Chat: leave off the final stop</source>
        <translation>Chat: sin punto final</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar el idioma</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>Idioma del texto</translation>
    </message>
    <message>
        <source>Spanish with voseo</source>
        <translation>Español con voseo</translation>
    </message>
    <message>
        <source>Valencian</source>
        <translation>Valenciano</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Inglés británico</translation>
    </message>
    <message>
        <source>Regional variants</source>
        <translation>Variantes regionales</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Tamaño normal</translation>
    </message>
    <message>
        <source>Go to the next pane</source>
        <translation>Ir al panel siguiente</translation>
    </message>
    <message>
        <source>Switch between editor and trainer</source>
        <translation>Cambiar entre editor y entrenador</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Interface language</source>
        <translation>Idioma de la interfaz</translation>
    </message>
    <message>
        <source>Stay in the tray when closed</source>
        <translation>Seguir en la bandeja al cerrar</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Más herramientas</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Not saved: another program has changed {}.</source>
        <translation>No se ha guardado: otro programa ha modificado {}.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Not saved: this file&apos;s encoding, {}, cannot hold all of the text.</source>
        <translation>No se ha guardado: la codificación de este archivo, {}, no admite todo el texto.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Guardar como UTF-8</translation>
    </message>
    <message>
        <source>Not saved: {}. Your text is still here.</source>
        <translation>No se ha guardado: {}. Tu texto sigue aquí.</translation>
    </message>
    <message>
        <source>Another program has changed {}.</source>
        <translation>Otro programa ha modificado {}.</translation>
    </message>
    <message>
        <source>{} is no longer on disk. Save to keep it.</source>
        <translation>{} ya no está en el disco. Guárdalo para conservarlo.</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Conservar mi versión</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Checking the rest of the text first…</source>
        <translation>Revisando antes el resto del texto…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Accept all</source>
        <translation>Aceptar todo</translation>
    </message>
    <message>
        <source>More ways to accept</source>
        <translation>Más formas de aceptar</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>Aceptar estas</translation>
    </message>
    <message>
        <source>Suggestions appear here as you write.</source>
        <translation>Las sugerencias aparecen aquí mientras escribes.</translation>
    </message>
    <message>
        <source>Some of this text could not be checked.</source>
        <translation>Parte de este texto no se ha podido revisar.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>No more of this kind.</source>
        <translation>No quedan más de este tipo.</translation>
    </message>
    <message>
        <source>No text in a language that Esmena checks.</source>
        <translation>No hay texto en ningún idioma que Esmena revise.</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>No hay nada que corregir.</translation>
    </message>
    <message>
        <source>Show only this kind</source>
        <translation>Mostrar solo este tipo</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Left: only the surest suggestions. Right: every suspicion.</source>
        <translation>Izquierda: solo las sugerencias más seguras. Derecha: cualquier sospecha.</translation>
    </message>
    <message>
        <source>The darker a word&apos;s shade, the likelier that it is wrong.</source>
        <translation>Cuanto más intenso es el sombreado de una palabra, más probable es que esté mal.</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Duda</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Sin revisar</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>Otro idioma</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
</context>
<context>
    <name>Popup</name>
    <message>
        <source>Esmena clipboard</source>
        <translation>Portapapeles de Esmena</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué ha cambiado</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Click here to let Esmena reach the clipboard.</source>
        <translation>Haz clic aquí para que Esmena pueda acceder al portapapeles.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>{file} was damaged, so Esmena started without it. It is kept as {copy}.</source>
        <translation>{file} estaba dañado, así que Esmena ha empezado sin él. Se conserva como {copy}.</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Pérdida (mejor cuanto más baja)</translation>
    </message>
    <message>
        <source>Held-out score (higher is better)</source>
        <translation>Puntuación en el texto reservado (mejor cuanto más alta)</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Currículo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Cancel and erase…</source>
        <translation>Cancelar y borrar…</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>Dejar para más tarde</translation>
    </message>
    <message>
        <source>Training {}</source>
        <translation>Entrenando {}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Cargando el modelo…</translation>
    </message>
    <message>
        <source>Compiling the new model…</source>
        <translation>Compilando el modelo nuevo…</translation>
    </message>
    <message>
        <source>Comparing before and after…</source>
        <translation>Comparando el antes y el después…</translation>
    </message>
    <message>
        <source>Downloading the backbone…</source>
        <translation>Descargando el modelo base…</translation>
    </message>
    <message>
        <source>About {minutes} min of training left · {speed} tokens a second on {device}</source>
        <translation>Quedan unos {minutes} min de entrenamiento · {speed} tokens por segundo en {device}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Stopped. It can go on from where it was last saved.</source>
        <translation>Detenido. Puede continuar desde el último punto guardado.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>This recipe holds out no text.</source>
        <translation>Esta receta no reserva ningún texto.</translation>
    </message>
    <message>
        <source>Every example is used from the start.</source>
        <translation>Todos los ejemplos se usan desde el principio.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Tasks in use</source>
        <translation>Tareas en uso</translation>
    </message>
    <message>
        <source>Competence %</source>
        <translation>Competencia %</translation>
    </message>
    <message>
        <source>Data admitted %</source>
        <translation>Datos admitidos %</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de datos</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Unsaved work is not protected: {}</source>
        <translation>El trabajo sin guardar no está protegido: {}</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>Examples from your held-out text</source>
        <translation>Ejemplos de tu texto reservado</translation>
    </message>
    <message>
        <source>Go back to the previous model</source>
        <translation>Volver al modelo anterior</translation>
    </message>
    <message>
        <source>Errors removed</source>
        <translation>Errores eliminados</translation>
    </message>
    <message>
        <source>False alarms in 1,000 words</source>
        <translation>Falsas alarmas por cada 1000 palabras</translation>
    </message>
    <message>
        <source>Before → after</source>
        <translation>Antes → después</translation>
    </message>
    <message>
        <source>Train another</source>
        <translation>Entrenar otro</translation>
    </message>
    <message>
        <source>Recommended: it is better on your text and no worse elsewhere.</source>
        <translation>Recomendado: es mejor con tu texto y no empeora con los demás.</translation>
    </message>
    <message>
        <source>Not recommended: it is no better on your text. More text or more time may help.</source>
        <translation>No recomendado: no es mejor con tu texto. Más texto o más tiempo podrían ayudar.</translation>
    </message>
    <message>
        <source>Not recommended: it is better on your text, but worse on general text.</source>
        <translation>No recomendado: es mejor con tu texto, pero peor con textos generales.</translation>
    </message>
    <message>
        <source>Not recommended: it is better on your text, but changes more text that was right.</source>
        <translation>No recomendado: es mejor con tu texto, pero cambia más texto que estaba bien.</translation>
    </message>
    <message>
        <source>Score it with “esmena evaluate” before you rely on it.</source>
        <translation>Evalúalo con «esmena evaluate» antes de confiar en él.</translation>
    </message>
    <message>
        <source>{} is trained</source>
        <translation>{} ya está entrenado</translation>
    </message>
    <message>
        <source>Your held-out text ({} words)</source>
        <translation>Tu texto reservado ({} palabras)</translation>
    </message>
    <message>
        <source>General text ({} words)</source>
        <translation>Texto general ({} palabras)</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Usarlo de todos modos</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>The editor is using it.</source>
        <translation>El editor lo está usando.</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>Practice examples</source>
        <translation>Ejemplos de práctica</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas cosas</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografía</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Tasks, easiest first</source>
        <translation>Tareas, de fácil a difícil</translation>
    </message>
    <message>
        <source>Self-supervised</source>
        <translation>Autosupervisado</translation>
    </message>
    <message>
        <source>Norm-based</source>
        <translation>Basado en la norma vectorial</translation>
    </message>
    <message>
        <source>Uncertainty-aware</source>
        <translation>Según la incertidumbre</translation>
    </message>
    <message>
        <source>The fastest</source>
        <translation>El más rápido</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Currículo</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>What it will learn from</source>
        <translation>De qué aprenderá</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Marks and capitals</source>
        <translation>Signos y mayúsculas</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>El modelo incluido</translation>
    </message>
    <message>
        <source>The backbone</source>
        <translation>El modelo base</translation>
    </message>
    <message>
        <source>my-field</source>
        <translation>mi-campo</translation>
    </message>
    <message>
        <source>The recipe&apos;s</source>
        <translation>El de la receta</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Teach Esmena your field</source>
        <translation>Enseña tu campo a Esmena</translation>
    </message>
    <message>
        <source>Run a recipe</source>
        <translation>Ejecutar una receta</translation>
    </message>
    <message>
        <source>Run a paper&apos;s recipe…</source>
        <translation>Ejecutar la receta de un artículo…</translation>
    </message>
    <message>
        <source>Teach my field…</source>
        <translation>Enseñar mi campo…</translation>
    </message>
    <message>
        <source>{language}. Words: {words}, of which {held_out} are held out to judge the result. New words: {new}. Left out: repeated paragraphs, {repeated}; likely typos, {typos}.</source>
        <translation>{language}. Palabras: {words}, de las que {held_out} se reservan para juzgar el resultado. Palabras nuevas: {new}. Se excluyen: párrafos repetidos, {repeated}; erratas probables, {typos}.</translation>
    </message>
    <message>
        <source>Training needs PyTorch. Run this in a terminal, then open Esmena again:</source>
        <translation>El entrenamiento necesita PyTorch. Ejecuta esto en un terminal y vuelve a abrir Esmena:</translation>
    </message>
    <message>
        <source>Name the model with letters, digits and hyphens, without spaces.</source>
        <translation>Nombra el modelo con letras, dígitos y guiones, sin espacios.</translation>
    </message>
    <message>
        <source>There is already a model or a run named {}.</source>
        <translation>Ya hay un modelo o un entrenamiento llamado {}.</translation>
    </message>
    <message>
        <source>The curriculum of tasks is not for Chinese. Choose another.</source>
        <translation>El currículo de tareas no sirve para el chino. Elige otro.</translation>
    </message>
    <message>
        <source>Too little text. Usable words: {}. It takes at least {}, in several paragraphs.</source>
        <translation>Hay muy poco texto. Palabras útiles: {}. Hacen falta al menos {}, en varios párrafos.</translation>
    </message>
    <message>
        <source>PyTorch finds no such device on this computer.</source>
        <translation>PyTorch no encuentra ese dispositivo en este equipo.</translation>
    </message>
    <message>
        <source>None of the files has well-written text, or wrong and right pairs, to learn from.</source>
        <translation>Ningún archivo tiene texto bien escrito, ni pares de texto erróneo y correcto, del que aprender.</translation>
    </message>
    <message>
        <source>This PyTorch cannot use your {}, so training will be slow. To mend that, run:</source>
        <translation>Este PyTorch no puede usar tu {}, así que el entrenamiento será lento. Para solucionarlo, ejecuta:</translation>
    </message>
    <message>
        <source>About {minutes} min on {device}. You can go on writing meanwhile.</source>
        <translation>Unos {minutes} min en {device}. Mientras tanto puedes seguir escribiendo.</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>If the recipe&apos;s backbone is not on this computer, it is downloaded from Hugging Face.</source>
        <translation>Si el modelo base de la receta no está en este equipo, se descarga de Hugging Face.</translation>
    </message>
    <message>
        <source>Training needs a download of {} MB from Hugging Face, once.</source>
        <translation>Para entrenar hay que descargar {} MB de Hugging Face, una sola vez.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>This model needs a download of {} MB from Hugging Face, once.</source>
        <translation>Este modelo necesita descargar {} MB de Hugging Face, una sola vez.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Entrenando…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>In use: {}</source>
        <translation>En uso: {}</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyo</translation>
    </message>
    <message>
        <source>Remove {} and erase its training data? Your own documents are not touched.</source>
        <translation>¿Eliminar {} y borrar sus datos de entrenamiento? Tus documentos no se tocan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>Exportar un modelo</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>Se ha guardado {}</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Importar un modelo</translation>
    </message>
</context>
<context>
    <name>ShortcutDialog</name>
    <message>
        <source>Shortcut and server</source>
        <translation>Atajo y servidor</translation>
    </message>
    <message>
        <source>Or bind this command to a key in your desktop&apos;s keyboard settings.</source>
        <translation>O asigna esta orden a una tecla en los ajustes de teclado de tu escritorio.</translation>
    </message>
    <message>
        <source>Correct the clipboard with</source>
        <translation>Corregir el portapapeles con</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Server port</source>
        <translation>Puerto del servidor</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Files to learn from</source>
        <translation>Archivos de los que aprender</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Drop well-written documents or a folder here: text, Markdown, Word, OpenDocument, HTML, subtitles or PDF. Tables of wrong and right text (CSV, TSV) work too. Nothing leaves this computer.</source>
        <translation>Suelta aquí documentos bien escritos o una carpeta: texto, Markdown, Word, OpenDocument, HTML, subtítulos o PDF. También sirven las tablas de texto erróneo y correcto (CSV, TSV). Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Learn from the corrections I accepted</source>
        <translation>Aprender de las correcciones que he aceptado</translation>
    </message>
    <message>
        <source>Kept corrections…</source>
        <translation>Correcciones guardadas…</translation>
    </message>
    <message>
        <source>Accepted corrections</source>
        <translation>Correcciones aceptadas</translation>
    </message>
    <message>
        <source>Pairs: {}</source>
        <translation>Pares: {}</translation>
    </message>
    <message>
        <source>Words: {}</source>
        <translation>Palabras: {}</translation>
    </message>
    <message>
        <source>not a format that Esmena reads</source>
        <translation>no es un formato que Esmena lea</translation>
    </message>
    <message>
        <source>it has no text (a scan?)</source>
        <translation>no tiene texto (¿está escaneado?)</translation>
    </message>
    <message>
        <source>it has no whole sentences</source>
        <translation>no tiene frases completas</translation>
    </message>
    <message>
        <source>it has no wrong and right pairs</source>
        <translation>no tiene pares de texto erróneo y correcto</translation>
    </message>
    <message>
        <source>it is not punctuated</source>
        <translation>no está puntuado</translation>
    </message>
    <message>
        <source>it is in another language</source>
        <translation>está en otro idioma</translation>
    </message>
    <message>
        <source>it repeats other files</source>
        <translation>repite otros archivos</translation>
    </message>
    <message>
        <source>there is already enough text</source>
        <translation>ya hay texto suficiente</translation>
    </message>
    <message>
        <source>Skipped: {}</source>
        <translation>Omitido: {}</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Install the model…</source>
        <translation>Instalar el modelo…</translation>
    </message>
    <message>
        <source>Save as tracked changes</source>
        <translation>Guardar con control de cambios</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>Idioma del texto</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar el idioma</translation>
    </message>
    <message>
        <source>Words: {}</source>
        <translation>Palabras: {}</translation>
    </message>
    <message>
        <source>Words: {} of {}</source>
        <translation>Palabras: {} de {}</translation>
    </message>
    <message>
        <source>paragraphs locked</source>
        <translation>párrafos bloqueados</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin revisar</translation>
    </message>
    <message>
        <source>Checking… {}</source>
        <translation>Revisando… {}</translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Cerrar la pestaña</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Esmena closed with unsaved work: {}</source>
        <translation>Esmena se cerró con trabajo sin guardar: {}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Discard the unsaved work for good?</source>
        <translation>¿Descartar definitivamente el trabajo sin guardar?</translation>
    </message>
    <message>
        <source>{} (my version)</source>
        <translation>{} (mi versión)</translation>
    </message>
    <message>
        <source>Save the changes to {}?</source>
        <translation>¿Guardar los cambios de {}?</translation>
    </message>
</context>
<context>
    <name>TrainingTab</name>
    <message>
        <source>Training is going on. If you close now it is paused, and you can resume it later.</source>
        <translation>Hay un entrenamiento en curso. Si cierras ahora, se pausa y podrás reanudarlo más tarde.</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>Pausar y cerrar</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>Seguir entrenando</translation>
    </message>
    <message>
        <source>Stop training {} and erase what it has learned?</source>
        <translation>¿Detener el entrenamiento de {} y borrar lo que ha aprendido?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Correct the clipboard</source>
        <translation>Corregir el portapapeles</translation>
    </message>
    <message>
        <source>Restore the clipboard&apos;s original</source>
        <translation>Restaurar el original del portapapeles</translation>
    </message>
    <message>
        <source>Serve other applications (LanguageTool)</source>
        <translation>Dar servicio a otras aplicaciones (LanguageTool)</translation>
    </message>
    <message>
        <source>Shortcut and server…</source>
        <translation>Atajo y servidor…</translation>
    </message>
    <message>
        <source>Show Esmena</source>
        <translation>Mostrar Esmena</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>You can bind a command to a key instead.</source>
        <translation>En su lugar, puedes asignar una orden a una tecla.</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>Ver cómo</translation>
    </message>
    <message>
        <source>Other applications can use Esmena at {address}</source>
        <translation>Otras aplicaciones pueden usar Esmena en {address}</translation>
    </message>
    <message>
        <source>The server could not start: {reason}</source>
        <translation>No se ha podido iniciar el servidor: {reason}</translation>
    </message>
    <message>
        <source>Change the port</source>
        <translation>Cambiar el puerto</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Welcome to Esmena. Write, paste or open a text, or see what it does on a sample.</source>
        <translation>Te damos la bienvenida a Esmena. Escribe, pega o abre un texto, o mira lo que hace con un ejemplo.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Probar con un ejemplo</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Esmena corrects Spanish, Catalan, English and Chinese. Your text never leaves this computer.</source>
        <translation>Esmena corrige español, catalán, inglés y chino. Tu texto nunca sale de este equipo.</translation>
    </message>
    <message>
        <source>The Spanish, Catalan and Chinese interfaces are model-translated.</source>
        <translation>Las interfaces en español, catalán y chino están traducidas por un modelo.</translation>
    </message>
    <message>
        <source>About Esmena</source>
        <translation>Acerca de Esmena</translation>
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
        <translation>Se ha guardado {}</translation>
    </message>
    <message>
        <source>The interface changes language the next time Esmena starts.</source>
        <translation>La interfaz cambiará de idioma la próxima vez que se inicie Esmena.</translation>
    </message>
    <message>
        <source>The text cannot be checked: {}</source>
        <translation>No se puede revisar el texto: {}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Spelling</source>
        <translation>Ortografía</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Tildes</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>My dictionary</source>
        <translation>Mi diccionario</translation>
    </message>
    <message>
        <source>Doubtful word</source>
        <translation>Palabra dudosa</translation>
    </message>
    <message>
        <source>Missing capital</source>
        <translation>Falta la mayúscula</translation>
    </message>
    <message>
        <source>Lower case here</source>
        <translation>Va en minúscula</translation>
    </message>
    <message>
        <source>Missing accent</source>
        <translation>Falta la tilde</translation>
    </message>
    <message>
        <source>Wrong accent</source>
        <translation>Tilde incorrecta</translation>
    </message>
    <message>
        <source>Missing space</source>
        <translation>Falta un espacio</translation>
    </message>
    <message>
        <source>Extra space</source>
        <translation>Sobra un espacio</translation>
    </message>
    <message>
        <source>Number in digits</source>
        <translation>Número en cifras</translation>
    </message>
    <message>
        <source>From your dictionary</source>
        <translation>De tu diccionario</translation>
    </message>
    <message>
        <source>Misspelling</source>
        <translation>Falta de ortografía</translation>
    </message>
    <message>
        <source>Extra word</source>
        <translation>Sobra una palabra</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Exclamation</source>
        <translation>Exclamación</translation>
    </message>
    <message>
        <source>Wrong mark</source>
        <translation>Signo incorrecto</translation>
    </message>
    <message>
        <source>Extra mark</source>
        <translation>Sobra un signo</translation>
    </message>
    <message>
        <source>Missing apostrophe</source>
        <translation>Falta el apóstrofo</translation>
    </message>
    <message>
        <source>End of sentence</source>
        <translation>Fin de la frase</translation>
    </message>
    <message>
        <source>Missing comma</source>
        <translation>Falta una coma</translation>
    </message>
    <message>
        <source>Missing mark</source>
        <translation>Falta un signo</translation>
    </message>
</context>
<context>
    <name>WordsDialog</name>
    <message>
        <source>Learned words</source>
        <translation>Palabras aprendidas</translation>
    </message>
    <message>
        <source>The model learned these words from your documents. Untick those that must not leave this computer, such as clients&apos; names. Its weights may still hold faint traces of your text.</source>
        <translation>El modelo ha aprendido estas palabras de tus documentos. Desmarca las que no deban salir de este equipo, como los nombres de clientes. Aun así, sus pesos pueden conservar leves rastros de tu texto.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
</TS>
