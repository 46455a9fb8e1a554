site_name: Speedskolen
site_description: Lær kortspillet Speed (Stress). Regler, øvelser og en bot å spille mot.
site_url: !ENV [SPEEDSKOLEN_SITE_URL, null]
strict: true
exclude_docs: /dev/
not_in_nav: /bygg-inn/

extra:
  tagline: Kortspillet Speed (Stress)
  shortcuts: { Regler: regler/, Lær: laer/, Øv: ovelse/, Fremgang: fremgang/, Spill: spill/ }
  # All optional. docs/dev/publishing.md explains them.
  publisher: !ENV [SPEEDSKOLEN_PUBLISHER, null]
  contact: !ENV [SPEEDSKOLEN_CONTACT, null]
  parent_url: !ENV [SPEEDSKOLEN_PARENT_URL, null]
  parent_name: !ENV [SPEEDSKOLEN_PARENT_NAME, null]

nav:
  - Forsiden: index.md
  - Lær spillet:
      - Lær på to minutter: laer.md
      - Reglene: regler.md
      - Varianter: varianter.md
  - Spill med ekte kort:
      - Slik deler du ut: oppsett.md
      - Ved bordet: ved-bordet.md
      - Med barn og i klassen: med-barn.md
  - Avgjør en krangel:
      - Spørsmål og svar: sporsmal.md
      - Huskelapp: huskelapp.md
  - Bli raskere:
      - Spill mot boten: spill.md
      - Dagens økt: dagens-okt.md
      - Øvelser: ovelse.md
      - Fremgang: fremgang.md
      - Tips og tall: tips.md
  - Andre spill:
      - Stress: stress.md
      - Spit: spit.md
      - Ligretto: ligretto.md
      - Sammenligning: sammenligning.md
      - Kortspill for to: kortspill-for-2.md
  - Mer:
      - Ordliste: ordliste.md
      - Kilder: kilder.md
      - Lenk til oss: lenk-til-oss.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  language: nb
  font: false # Material would fetch fonts from Google.
  palette: [] # Ours is in trainer/web/theme/palette.css.
  favicon: bilder/ikon.svg
  features: [navigation.sections]

plugins:
  - speedskolen

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: { permalink: "#", permalink_title: Lenke hit, toc_depth: 2 }
  - pymdownx.superfences:
      custom_fences:
        - { name: speed, class: speed, format: !!python/name:speed_site.figures.fences.block "" }
  - pymdownx.inlinehilite:
      custom_inline:
        - { name: n, class: n, format: !!python/name:speed_site.figures.fences.inline "" }
        - { name: w, class: w, format: !!python/name:speed_site.figures.fences.word "" }
        - { name: ruling, class: ruling, format: !!python/name:speed_site.figures.fences.ruling "" }
